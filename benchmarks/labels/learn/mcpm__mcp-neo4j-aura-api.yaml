version: 1
entities: {tenant: null, instance: tenant}
tools:
  list_instances: list instance
  get_instance_details: get instance
  get_instance_by_name: get instance
  create_instance: create instance
  update_instance_name: update instance
  update_instance_memory: update instance
  update_instance_vector_optimization: update instance
  pause_instance: transition instance
  resume_instance: transition instance
  list_tenants: list tenant
  get_tenant_details: get tenant
  delete_instance: delete instance

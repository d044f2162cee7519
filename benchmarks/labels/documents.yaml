# The tools that each README of the corpus documents. Model-labelled before the reader was written.
# Every third file by name is held out.
development:
  capture__airtable: >-
    list_records search_records list_bases list_tables describe_table get_record create_record update_records
    delete_records create_table update_table create_field update_field create_comment list_comments
  capture__git: >-
    git_status git_diff_unstaged git_diff_staged git_diff git_commit git_add git_reset git_log
    git_create_branch git_checkout git_show git_branch
  capture__github-legacy: >-
    create_or_update_file push_files search_repositories create_repository get_file_contents create_issue
    create_pull_request fork_repository create_branch list_issues update_issue add_issue_comment search_code
    search_issues search_users list_commits get_issue get_pull_request list_pull_requests
    create_pull_request_review merge_pull_request get_pull_request_files get_pull_request_status
    update_pull_request_branch get_pull_request_comments get_pull_request_reviews
  capture__mcp-atlassian: >-
    jira_get_issue jira_search jira_create_issue jira_update_issue jira_transition_issue jira_add_comment
    confluence_search confluence_get_page confluence_create_page confluence_update_page jira_get_all_projects
    confluence_get_page_children jira_get_project_issues confluence_get_comments jira_get_worklog
    confluence_get_labels jira_get_transitions confluence_search_user jira_search_fields jira_get_agile_boards
    jira_get_board_issues jira_get_sprints_from_board jira_get_sprint_issues jira_get_issue_link_types
    jira_batch_get_changelogs jira_get_user_profile jira_download_attachments jira_get_project_versions
    jira_delete_issue confluence_delete_page jira_batch_create_issues confluence_add_label
    confluence_add_comment jira_add_worklog jira_link_to_epic jira_create_sprint jira_update_sprint
    jira_create_issue_link jira_remove_issue_link jira_create_version jira_batch_create_versions
  capture__memory: >-
    create_entities create_relations add_observations delete_entities delete_observations delete_relations
    read_graph search_nodes open_nodes
  capture__sqlite: >-
    read_query write_query create_table list_tables describe-table append_insight
  capture__time: >-
    get_current_time convert_time
  mcpm__linear: >-
    linear_create_issue linear_update_issue linear_search_issues linear_get_user_issues linear_add_comment
  mcpm__makeplane-plane-mcp-server: >-
    get_user get_projects create_project list_issue_types get_issue_type create_issue_type update_issue_type
    delete_issue_type list_states get_state create_state update_state delete_state list_labels get_label
    create_label update_label delete_label get_issue_using_readable_identifier get_issue_comments
    add_issue_comment create_issue update_issue list_modules get_module create_module update_module
    delete_module list_module_issues add_module_issues delete_module_issue list_cycles get_cycle create_cycle
    update_cycle delete_cycle list_cycle_issues add_cycle_issues delete_cycle_issue get_issue_worklogs
    get_total_worklogs create_worklog update_worklog delete_worklog
  mcpm__todoist: >-
    todoist_create_task todoist_get_tasks todoist_update_task todoist_complete_task todoist_delete_task
  mcpm__xero-mcp-server: >-
    list-accounts list-contacts list-credit-notes list-invoices list-items list-manual-journals
    list-organisation-details list-profit-and-loss list-quotes list-tax-rates list-payments list-trial-balance
    list-bank-transactions list-payroll-employees list-report-balance-sheet list-payroll-employee-leave
    list-payroll-employee-leave-balances list-payroll-employee-leave-types list-payroll-leave-periods
    list-payroll-leave-types list-timesheets list-aged-receivables-by-contact list-aged-payables-by-contact
    list-contact-groups list-tracking-categories create-bank-transaction create-contact create-credit-note
    create-invoice create-item create-manual-journal create-payment create-quote create-payroll-timesheet
    create-tracking-category create-tracking-option update-bank-transaction update-contact update-invoice
    update-item update-manual-journal update-quote update-credit-note update-tracking-category
    update-tracking-options update-payroll-timesheet-line approve-payroll-timesheet revert-payroll-timesheet
    add-payroll-timesheet-line delete-payroll-timesheet get-payroll-timesheet
  nojson__shopify: >-
    get-products get-product-by-id create-product update-product delete-product manage-product-options
    manage-product-variants delete-product-variants get-customers update-customer get-customer-orders
    get-orders get-order-by-id update-order
  nojson__zendesk: >-
    get_tickets get_ticket get_ticket_comments create_ticket_comment create_ticket update_ticket
  toucan__shinzo-labs_gmail-mcp: >-
    get_profile stop_mail_watch watch_mailbox list_messages get_message get_attachment modify_message
    send_message delete_message trash_message untrash_message batch_modify_messages batch_delete_messages
    list_labels get_label create_label update_label patch_label delete_label list_threads get_thread
    modify_thread trash_thread untrash_thread delete_thread list_drafts get_draft create_draft update_draft
    delete_draft send_draft get_auto_forwarding update_auto_forwarding get_imap update_imap get_pop update_pop
    get_vacation update_vacation get_language update_language list_delegates get_delegate add_delegate
    remove_delegate list_filters get_filter create_filter delete_filter list_forwarding_addresses
    get_forwarding_address create_forwarding_address delete_forwarding_address list_send_as get_send_as
    create_send_as update_send_as patch_send_as verify_send_as delete_send_as list_smime_info get_smime_info
    insert_smime_info set_default_smime_info delete_smime_info
  toucan__shinzo-labs_hubspot-mcp: >-
    crm_list_objects crm_get_object crm_create_object crm_update_object crm_archive_object crm_search_objects
    crm_batch_create_objects crm_batch_read_objects crm_batch_update_objects crm_batch_archive_objects
    crm_create_company crm_update_company crm_get_company crm_search_companies crm_batch_create_companies
    crm_batch_update_companies crm_get_company_properties crm_create_company_property crm_create_contact
    crm_update_contact crm_get_contact crm_search_contacts crm_batch_create_contacts crm_batch_update_contacts
    crm_get_contact_properties crm_create_contact_property crm_create_lead crm_update_lead crm_get_lead
    crm_search_leads crm_batch_create_leads crm_batch_update_leads crm_get_lead_properties
    crm_create_lead_property engagement_details_get engagement_details_create engagement_details_update
    engagement_details_archive engagement_details_list engagement_details_get_associated calls_create
    calls_get calls_update calls_archive calls_list calls_search calls_batch_create calls_batch_read
    calls_batch_update calls_batch_archive emails_create emails_get emails_update emails_archive emails_list
    emails_search emails_batch_create emails_batch_read emails_batch_update emails_batch_archive
    meetings_create meetings_get meetings_update meetings_archive meetings_list meetings_search
    meetings_batch_create meetings_batch_update meetings_batch_archive notes_create notes_get notes_update
    notes_archive notes_list notes_search notes_batch_create notes_batch_read notes_batch_update
    notes_batch_archive tasks_create tasks_get tasks_update tasks_archive tasks_list tasks_search
    tasks_batch_create tasks_batch_read tasks_batch_update tasks_batch_archive crm_list_association_types
    crm_get_associations crm_create_association crm_archive_association crm_batch_create_associations
    crm_batch_archive_associations communications_get_preferences communications_update_preferences
    communications_unsubscribe_contact communications_subscribe_contact
    communications_get_subscription_definitions communications_get_subscription_status
    communications_update_subscription_status products_create products_read products_update products_archive
    products_list products_search products_batch_create products_batch_read products_batch_update
    products_batch_archive
  toucanlossy__effytech_freshdesk_mcp: >-
    create_ticket update_ticket delete_ticket search_tickets get_ticket_fields get_tickets get_ticket
    get_ticket_conversation create_ticket_reply create_ticket_note update_ticket_conversation
    view_ticket_summary update_ticket_summary delete_ticket_summary get_agents view_agent create_agent
    update_agent search_agents list_contacts get_contact search_contacts update_contact list_companies
    view_company search_companies find_company_by_name list_company_fields
held_out:
  capture__filesystem: >-
    read_text_file read_media_file read_multiple_files write_file edit_file create_directory list_directory
    list_directory_with_sizes move_file search_files directory_tree get_file_info list_allowed_directories
  capture__github: >-
    actions_get actions_list actions_run_trigger get_job_logs get_code_quality_finding get_code_scanning_alert
    list_code_scanning_alerts get_me get_team_members get_teams assign_copilot_to_issue request_copilot_review
    assign_copilot_to_issue_with_intent get_dependabot_alert list_dependabot_alerts discussion_comment_write
    get_discussion get_discussion_comments list_discussion_categories list_discussions create_gist get_gist
    list_gists update_gist get_repository_tree add_issue_comment get_label issue_read issue_write
    list_issue_fields list_issue_types list_issues search_issues sub_issue_write label_write list_label
    dismiss_notification get_notification_details list_notifications manage_notification_subscription
    manage_repository_notification_subscription mark_all_notifications_read search_orgs projects_get
    projects_list projects_write add_comment_to_pending_review add_reply_to_pull_request_comment
    create_pull_request list_pull_requests merge_pull_request pull_request_read pull_request_review_write
    search_pull_requests update_pull_request update_pull_request_branch create_branch create_or_update_file
    create_repository delete_file delete_repository fork_repository get_commit get_file_contents
    get_latest_release get_release_by_tag get_tag list_branches list_commits list_releases
    list_repository_collaborators list_tags push_files search_code search_commits search_repositories
    get_secret_scanning_alert list_secret_scanning_alerts get_global_security_advisory
    list_global_security_advisories list_org_repository_security_advisories
    list_repository_security_advisories list_starred_repositories star_repository unstar_repository
    search_users create_pull_request_with_copilot get_copilot_space list_copilot_spaces
    github_support_docs_search
  capture__slack-legacy: >-
    slack_list_channels slack_post_message slack_reply_to_thread slack_add_reaction slack_get_channel_history
    slack_get_thread_replies slack_get_users slack_get_user_profile
  mcpm__gitlab: >-
    create_or_update_file push_files search_repositories create_repository get_file_contents create_issue
    create_merge_request fork_repository create_branch
  mcpm__servicenow: >-
    list_tool_packages create_incident update_incident add_comment resolve_incident list_incidents
    list_catalog_items get_catalog_item list_catalog_categories create_catalog_category
    update_catalog_category move_catalog_items create_catalog_item_variable list_catalog_item_variables
    update_catalog_item_variable list_catalogs get_optimization_recommendations update_catalog_item
    create_change_request update_change_request list_change_requests get_change_request_details
    add_change_task submit_change_for_approval approve_change reject_change create_story update_story
    list_stories create_story_dependency delete_story_dependency create_epic update_epic list_epics
    create_scrum_task update_scrum_task list_scrum_tasks create_project update_project list_projects
    list_workflows get_workflow create_workflow update_workflow delete_workflow list_script_includes
    get_script_include create_script_include update_script_include delete_script_include list_changesets
    get_changeset_details create_changeset update_changeset commit_changeset publish_changeset
    add_file_to_changeset create_knowledge_base list_knowledge_bases create_category create_article
    update_article publish_article list_articles get_article create_user update_user get_user list_users
    create_group update_group add_group_members remove_group_members list_groups create_ui_policy
    create_ui_policy_action
  nojson__razorpay: >-
    capture_payment fetch_payment fetch_payment_card_details fetch_all_payments update_payment
    initiate_payment resend_otp submit_otp create_payment_link create_payment_link_upi fetch_all_payment_links
    fetch_payment_link send_payment_link update_payment_link create_order fetch_order fetch_all_orders
    update_order fetch_order_payments create_refund fetch_refund fetch_all_refunds update_refund
    fetch_multiple_refunds_for_payment fetch_specific_refund_for_payment create_qr_code fetch_qr_code
    fetch_all_qr_codes fetch_qr_codes_by_customer_id fetch_qr_codes_by_payment_id fetch_payments_for_qr_code
    close_qr_code fetch_all_settlements fetch_settlement_with_id fetch_settlement_recon_details
    create_instant_settlement fetch_all_instant_settlements fetch_instant_settlement_with_id fetch_all_payouts
    fetch_payout_by_id fetch_tokens revoke_token
  toucan__chriscarrollsmith_taskqueue-mcp: >-
    list_projects read_project create_project delete_project add_tasks_to_project finalize_project list_tasks
    read_task create_task update_task delete_task approve_task get_next_task mark_task_done
  toucanlossy__cristip73_mcp-server-asana: >-
    asana_list_workspaces asana_search_projects asana_search_tasks asana_get_task asana_create_task
    asana_get_task_stories asana_update_task asana_get_project asana_get_project_task_counts
    asana_get_project_sections asana_create_task_story asana_add_task_dependencies asana_add_task_dependents
    asana_create_subtask asana_get_multiple_tasks_by_gid asana_get_project_status asana_get_project_statuses
    asana_create_project_status asana_delete_project_status asana_set_parent_for_task asana_get_tag
    asana_get_tags_for_task asana_get_tasks_for_tag asana_get_tags_for_workspace asana_update_tag
    asana_delete_tag asana_create_tag_for_workspace asana_add_tag_to_task asana_remove_tag_from_task
    asana_add_project_to_task asana_remove_project_from_task asana_delete_task asana_create_project
    asana_update_project asana_create_section asana_update_section asana_delete_section
    asana_add_task_to_section asana_get_subtasks asana_get_tasks_for_project asana_get_my_tasks

version: 1
entities: {tensor: null}
tools:
  create_tensor: create tensor
  view_tensor: get tensor
  delete_tensor: delete tensor
  add_matrices: none
  subtract_matrices: none
  multiply_matrices: none
  scale_matrix: none
  matrix_inverse: none
  transpose: none
  determinant: none
  rank: none
  compute_eigen: none
  qr_decompose: none
  svd_decompose: none
  find_orthonormal_basis: none
  change_basis: none
  vector_project: none
  vector_dot_product: none
  vector_cross_product: none
  gradient: compute
  curl: compute
  divergence: compute
  laplacian: compute
  directional_deriv: compute
  plot_vector_field: none
  plot_function: none

# These tests also run a faulty twin of nqueens-mpi, which needs a linker that can --wrap.
if(NOT TARGET nqueens-mpi OR APPLE)
  return()
endif()
find_package(MPI QUIET COMPONENTS C)
add_executable(test_faulty_mpi "${PROJECT_SOURCE_DIR}/src/mpi/ranks.c" faulty.c)
target_link_libraries(test_faulty_mpi PRIVATE nqueens_cli MPI::MPI_C)
target_link_options(test_faulty_mpi PRIVATE "LINKER:--wrap=nqi_worker_count")
add_test(NAME mpi.count COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/count.sh" $<TARGET_FILE:nqueens>
  $<TARGET_FILE:nqueens-mpi> $<TARGET_FILE:test_faulty_mpi> "${MPIEXEC_EXECUTABLE}")
set_tests_properties(mpi.count PROPERTIES TIMEOUT 600)

# nqueens-mpi: the count command, with its units shared among the ranks of an MPI job.
if(NQ_MPI AND NOT CMAKE_CROSSCOMPILING AND NOT WIN32)
  find_package(MPI QUIET COMPONENTS C)
endif()
if(NOT NQ_MPI OR NOT MPI_C_FOUND)
  message(STATUS "Leaving out nqueens-mpi: it needs NQ_MPI=ON and MPI (Debian: libopenmpi-dev)")
  return()
endif()

add_executable(nqueens-mpi ranks.c)
target_link_libraries(nqueens-mpi PRIVATE nqueens_cli MPI::MPI_C)
set_target_properties(nqueens-mpi PROPERTIES RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")

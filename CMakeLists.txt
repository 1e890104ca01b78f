cmake_minimum_required(VERSION 3.18)
project(nqueens VERSION 2.0.0 LANGUAGES C
  DESCRIPTION "List, count, solve and check N-Queens boards, and watch backtracking")

# Inside another project, by FetchContent or add_subdirectory, only what that one links is built,
# and nothing is installed.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)
if(NOT top_level)
  set_directory_properties(PROPERTIES EXCLUDE_FROM_ALL ON)
elseif(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, RelWithDebInfo or Debug" FORCE)
endif()

option(NQ_CURSES "Build the full-screen demo, if ncursesw is found" ${top_level})
option(NQ_MPI "Build nqueens-mpi, if MPI is found" ${top_level})
option(NQ_TESTS "Build the tests, the examples and the benchmark's yardstick" OFF)
option(NQ_FUZZ "Build the libFuzzer targets (needs clang)" OFF)
option(NQ_WERROR "Treat warnings as errors" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow $<$<BOOL:${NQ_WERROR}>:-Werror>)
if(CMAKE_C_COMPILER_ID STREQUAL "GNU" AND CMAKE_C_COMPILER_VERSION VERSION_LESS 11)
  add_compile_options(-Wno-missing-field-initializers) # which it reports of designated ones too
endif()
add_compile_options("$<$<CONFIG:>:-O3;-DNDEBUG>") # for a client that names no build type
add_compile_definitions(_GNU_SOURCE)
include_directories(include src)

if(WASI)
  set(platform "${PROJECT_SOURCE_DIR}/src/platform/web")
else()
  set(platform "${PROJECT_SOURCE_DIR}/src/platform/posix")
  set(CMAKE_POSITION_INDEPENDENT_CODE ON)
  find_package(Threads REQUIRED)
  set(system_libraries Threads::Threads ${CMAKE_DL_LIBS} m)
endif()
if(WIN32)
  set(platform "${PROJECT_SOURCE_DIR}/src/platform/windows")
  include(cmake/windows.cmake)
endif()

function(nq_sources target folder)
  list(TRANSFORM ARGN PREPEND "${folder}/")
  target_sources(${target} PRIVATE ${ARGN})
endfunction()

# The library. The programs link it statically, so they run wherever they are copied.
add_library(nqueens_static STATIC)
nq_sources(nqueens_static ${platform} encoding.c storage.c system.c)
nq_sources(nqueens_static src/lib options.c)
nq_sources(nqueens_static src/lib/board partial.c problem.c rules.c)
nq_sources(nqueens_static src/lib/read board_file.c csplib.c grid.c lines.c tokens.c)
nq_sources(nqueens_static src/lib/write heat_map.c write_svg.c write_text.c writer.c)
nq_sources(nqueens_static src/lib/solve complete.c exact.c narrow.c repair.c scatter.c solve.c
  weighing.c)
nq_sources(nqueens_static src/lib/puzzle clues.c puzzle.c reasoning.c regions.c)
nq_sources(nqueens_static src/lib/methods anneal.c backtrack.c bitmask.c forward.c genetic.c hill.c
  local.c min_conflicts.c run.c textbook.c)
nq_sources(nqueens_static src/lib/bugs faulty.c replay.c)
nq_sources(nqueens_static src/lib/join block.c cells.c tasks.c units.c worker.c)
nq_sources(nqueens_static src/lib/bitmask bitmask.c lanes.c queue.c subtree.c units.c)
nq_sources(nqueens_static src/lib/plain numbering.c plain.c)
nq_sources(nqueens_static src/lib/count audit.c checkpoint.c engines.c estimate.c part.c pool.c
  total.c tree.c)
nq_sources(nqueens_static src/lib/check check.c gather.c judge.c notations.c parse.c remarks.c
  style.c totals.c)
nq_sources(nqueens_static src/lib/questions questions.c)
set_target_properties(nqueens_static PROPERTIES OUTPUT_NAME nqueens EXPORT_NAME static)
set(libraries nqueens_static)
if(UNIX AND NOT WASI)
  add_library(nqueens_shared SHARED $<TARGET_OBJECTS:nqueens_static>)
  add_dependencies(nqueens_shared nqueens_static)
  set_target_properties(nqueens_shared PROPERTIES OUTPUT_NAME nqueens EXPORT_NAME nqueens
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
  list(APPEND libraries nqueens_shared)
endif()
foreach(library IN LISTS libraries)
  target_link_libraries(${library} PRIVATE ${system_libraries})
  target_include_directories(${library} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
endforeach()
add_subdirectory(src/lib/join/kernel)

# The names that find_package gives. Both are static here, as no shared library would be installed.
add_library(nqueens::nqueens ALIAS nqueens_static)
add_library(nqueens::static ALIAS nqueens_static)

include(cmake/translations.cmake)
nq_compile_translations("${PROJECT_BINARY_DIR}/generated/zh_CN.inc" po/zh_CN.po)

# The sentences and the demo, which every front end shares.
add_library(nqueens_words STATIC)
nq_sources(nqueens_words src/words bugs.c checkpoints.c faults.c listing.c rules.c
  steps.c text.c verdict.c)
nq_sources(nqueens_words src/words/methods anneal_words.c backtrack_words.c bitmask_words.c
  faulty_words.c forward_words.c genetic_words.c hill_words.c min_conflicts_words.c)
target_include_directories(nqueens_words PRIVATE "${PROJECT_BINARY_DIR}/generated")
target_link_libraries(nqueens_words PUBLIC nqueens_static)

add_library(nqueens_demo STATIC src/demo/lab.c)
nq_sources(nqueens_demo src/demo/model demo.c playback.c player.c scene.c trial.c)
nq_sources(nqueens_demo src/demo/cells canvas.c code_view.c family_view.c squares.c tree_view.c
  view.c)
nq_sources(nqueens_demo src/demo/svg captions.c film.c pictures.c tree_picture.c)
target_link_libraries(nqueens_demo PUBLIC nqueens_words)

if(WASI) # which has the page in place of programs
  add_subdirectory(src/web)
  return()
endif()

# What nqueens and nqueens-mpi have in common.
add_library(nqueens_cli STATIC src/cli/program.c src/cli/help.c src/cli/terminal/output.c)
nq_sources(nqueens_cli ${platform} console.c)
nq_sources(nqueens_cli src/cli/args formats.c input.c options.c problem.c recipe.c values.c)
nq_sources(nqueens_cli src/cli/commands/count boards.c file_set.c results.c settings.c)
target_link_libraries(nqueens_cli PUBLIC nqueens_words $<$<BOOL:${WIN32}>:ntdll>)

add_executable(nqueens src/cli/main.c)
nq_sources(nqueens ${platform} folders.c process.c)
nq_sources(nqueens src/cli/commands check.c compare.c count.c demo.c grade.c info.c
  inspect.c list.c merge.c puzzle.c solve.c)
target_link_libraries(nqueens PRIVATE nqueens_demo nqueens_cli)

set(parts src/cli/terminal src/decode src/grade src/mpi)
if(SKBUILD OR NQ_TESTS) # scikit-build-core sets the first, for pip
  list(APPEND parts python)
endif()
if(NQ_TESTS)
  enable_testing()
  include(tests/tests.cmake)
  list(APPEND parts tests/screens tests/mpi tests/fuzz)
endif()
foreach(part IN LISTS parts)
  add_subdirectory(${part})
endforeach()

# What scripts/run builds.
add_custom_target(programs)
add_dependencies(programs nqueens)
if(TARGET nqueens-mpi)
  add_dependencies(programs nqueens-mpi)
  set_property(SOURCE src/cli/commands/info.c APPEND PROPERTY COMPILE_DEFINITIONS NQ_WITH_MPI)
endif()

if(top_level)
  include(cmake/install.cmake)
endif()

# The page's WebAssembly, which scripts/web bundles with web/.
add_executable(page
  answer.c board.c catalog.c check.c compare.c frame.c solutions.c watch.c watch_quiz.c)
set_target_properties(page PROPERTIES SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}")
target_link_libraries(page PRIVATE nqueens_demo)
target_compile_options(page PRIVATE -mmutable-globals)
target_link_options(page PRIVATE
  LINKER:--strip-all,--export=malloc,--export=free,--export=__stack_pointer,--max-memory=1073741824)

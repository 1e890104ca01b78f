/* The catalogue of usual bugs. lib/bugs/ and words/bugs.c each define BUG, and include it.
 *
 *     BUG(name, kind, (what it changes in lib/bugs/faulty.c),
 *         a line of the textbook's code in words/methods/faulty_words.c, what stands there instead,
 *         the cause, the mend)
 *
 * A kind is a key in JSON, and the name of an entry. There is room for 63 entries. */

/* clang-format off */
/* NOLINTBEGIN(bugprone-macro-parentheses) */
BUG(no_diagonal, no_diagonal, (.untested = DIAGONAL),
    "if (abs(c - col) == row - r) return 0;", "if (c - col == row - r) return 0;",
    N_("the diagonals that run down to the right are never tested"),
    N_("test that row - column differs from queen to queen; an abs() may be missing"))
BUG(no_antidiagonal, no_antidiagonal, (.untested = ANTIDIAGONAL),
    "if (abs(c - col) == row - r) return 0;", "if (col - c == row - r) return 0;",
    N_("the diagonals that run down to the left are never tested"),
    N_("test that row + column differs from queen to queen; an abs() may be missing"))
BUG(no_diagonals, no_diagonals, (.untested = DIAGONAL | ANTIDIAGONAL),
    "if (abs(c - col) == row - r) return 0;", "if (abs(c - col) == r - row) return 0;",
    N_("the diagonals are never tested"),
    N_("both row - column and row + column must differ; check that your test can ever be true"))
BUG(no_columns, no_columns, (.untested = COLUMN),
    "if (c == col) return 0;", "/* no test of the column */",
    N_("the columns are never tested"),
    N_("test that no earlier queen has the same column"))
BUG(adjacent_only, adjacent_only, (.compared = ROW_ABOVE),
    "for (int r = 0; r < row; r++) {", "for (int r = max(row-1,0); r<row; r++) {",
    N_("a queen is tested only against the row before it"),
    N_("loop over all the earlier rows, and call the square safe only after that loop"))
BUG(first_only, first_only, (.stops = true),
    "if (row == N) report();", "if (row == N) { report(); exit(0); }",
    N_("the search stops at its first solution"),
    N_("after a solution, backtrack as from a dead end; look for a return, break or exit"))
BUG(untried_row, untried_row, (.rows = BUT_LAST),
    "if (row == N) report();", "if (row == N - 1) report();",
    N_("the last row never gets a queen"),
    N_("a board is full when all N rows have a queen, which is one call later"))
BUG(untried_column, untried_column, (.columns = BUT_LAST),
    "else for (int col = 0; col < N; col++) {", "else for (int col=0; col<N-1; col++) {",
    N_("the last column never gets a queen"),
    N_("let the loop over the columns reach the last one"))
BUG(untried_start, untried_start, (.starts = BUT_FIRST),
    "for (first = 0; first < N; first++) {", "for (first = 1; first < N; first++) {",
    N_("the first row's queen is never tried in the first column"),
    N_("start that row's loop at the first column, as in every other row"))
BUG(by_reference, by_reference, (.shares_board = true),
    "saved[count++] = copy(queen);", "saved[count++] = queen;",
    N_("every board is the same, as when one is saved by reference"),
    N_("save a copy of each solution when it is found, as the search goes on changing the board"))
BUG(repeats, repeats, (.repeats = true),
    "if (row == N) report();", "if (row == N) { report(); report(); }",
    N_("solutions are printed more than once"),
    N_("look for a search or a print inside an extra loop, and give each row one call"))
BUG(fixed_size, fixed_size, (.size = 8),
    "N = asked;", "N = 8;",
    N_("N is fixed at 8"),
    N_("look for that constant where the given N should be used"))

BUG(skips_first_row, skips_first_row, (.compared = NOT_FIRST_ROW),
    "for (int r = 0; r < row; r++) {", "for (int r = 1; r < row; r++) {",
    N_("a queen is never tested against the first row"),
    N_("start the loop over the earlier rows at the first row"))
BUG(skips_row_above, skips_row_above, (.compared = NOT_ROW_ABOVE),
    "for (int r = 0; r < row; r++) {", "for (int r = 0; r < row - 1; r++) {",
    N_("a queen is never tested against the row just above it"),
    N_("let the loop over the earlier rows run one row further"))
BUG(first_row_only, first_row_only, (.compared = FIRST_ROW),
    "if (abs(c - col) == row - r) return 0;", "return abs(c - col) != row - r;",
    N_("a queen is tested only against the first row"),
    N_("call the square safe after the loop over the earlier rows, not inside it"))
BUG(tests_itself, tests_itself, (.compared = OWN_ROW_TOO),
    "for (int r = 0; r < row; r++) {", "for (int r = 0; r <= row; r++) {",
    N_("a queen is tested against herself, so no square is safe"),
    N_("stop the loop over the earlier rows before her own row"))
BUG(short_diagonals, short_diagonals, (.near_diagonals = true),
    "if (abs(c - col) == row - r) return 0;", "if (abs(c-col)*(row-r) == 1) return 0;",
    N_("the diagonals are followed for one square only"),
    N_("follow each diagonal to the edge of the board"))
BUG(never_refuses, never_refuses, (.untested = COLUMN | DIAGONAL | ANTIDIAGONAL),
    "if (!safe(row, col)) continue;", "if (!safe(row, col));",
    N_("no square is ever refused"),
    N_("look for a stray semicolon, a result that is not used, or tests joined by 'and'"))
BUG(and_for_or, and_for_or, (.needs_both_diagonals = true),
    "return !(down || up);", "return !(down && up);",
    N_("a square is refused only if both its diagonals are taken"),
    N_("either diagonal is enough to refuse it, so join the tests by 'or'"))
BUG(and_for_or_flags, and_for_or, (.needs_both_diagonals = true, .clears_shared_flags = true),
    "if (down[d] || up[a]) continue;", "if (down[d] && up[a]) continue;",
    N_("a square is refused only if the flags of both its diagonals are set"),
    N_("either diagonal is enough to refuse it, so join the tests by 'or'"))
BUG(short_array, short_array, (.index = WRAPPED),
    "int d = row - col + N - 1;", "int d = (row - col + N) % N;",
    N_("the diagonals' array has N places, so two diagonals share each flag"),
    N_("give it 2N places and add N to row - column; in Python a negative index wraps round"))
BUG(abs_index, abs_index, (.index = ABSOLUTE),
    "int d = row - col + N - 1;", "int d = abs(row - col);",
    N_("abs(row - column) is used as an index, so two diagonals share each flag"),
    N_("add N to row - column, which keeps the diagonals apart"))
BUG(one_array, one_array, (.index = SHARED),
    "int down[2 * MOST], up[2 * MOST];", "int down[2 * MOST], *up = down;",
    N_("one array holds the flags of both kinds of diagonal"),
    N_("give each direction an array of its own; in Python, a = b = [...] makes only one"))

BUG(column_not_cleared, column_not_cleared, (.uncleared = COLUMN),
    "used[col] = down[d] = up[a] = 0;", "down[d] = up[a] = 0;",
    N_("a column's flag is never cleared"),
    N_("clear all three flags when a queen is taken back"))
BUG(diagonal_not_cleared, diagonal_not_cleared, (.uncleared = DIAGONAL),
    "used[col] = down[d] = up[a] = 0;", "used[col] = up[a] = 0;",
    N_("the flag for row - column is never cleared"),
    N_("clear all three flags when a queen is taken back"))
BUG(antidiagonal_not_cleared, antidiagonal_not_cleared, (.uncleared = ANTIDIAGONAL),
    "used[col] = down[d] = up[a] = 0;", "used[col] = down[d] = 0;",
    N_("the flag for row + column is never cleared"),
    N_("clear all three flags when a queen is taken back"))
BUG(nothing_cleared, nothing_cleared, (.uncleared = COLUMN | DIAGONAL | ANTIDIAGONAL),
    "used[col] = down[d] = up[a] = 0;", "/* the flags stay set */",
    N_("a queen that is taken back goes on attacking"),
    N_("after the recursive call, undo all that placing her did"))
BUG(grid_not_cleared, grid_not_cleared, (.keeps_grid = true),
    "grid[row][col] = 0;", "/* she stays in the grid */",
    N_("queens that are taken back stay in the grid that is printed"),
    N_("empty her square in the grid where her flags are cleared"))

BUG(break_for_continue, break_for_continue, (.breaks = true),
    "if (!safe(row, col)) continue;", "if (!safe(row, col)) break;",
    N_("a row is given up at its first attacked square"),
    N_("go on to the next column, with continue in place of break or return"))
BUG(never_backtracks, never_backtracks, (.returns = true),
    "place(row + 1);", "place(row + 1); return;",
    N_("only the first safe square of each row is tried"),
    N_("when the recursive call comes back, go on with the loop and do not return"))
BUG(column_not_reset, column_not_reset, (.keeps_column = true),
    "col = 0; /* the new row */", "/* col stays as it is */",
    N_("a new row starts at the column of the queen above, not at the first"),
    N_("set the column back to the first after each push"))
BUG(extra_column, extra_column, (.columns = ONE_MORE),
    "else for (int col = 0; col < N; col++) {", "else for (int col=0; col<=N; col++) {",
    N_("the loop over the columns runs one past the edge of the board"),
    N_("stop it after N columns"))
BUG(untried_first_column, untried_column, (.columns = BUT_FIRST),
    "else for (int col = 0; col < N; col++) {", "else for (int col = 1; col < N; col++) {",
    N_("the first column never gets a queen"),
    N_("start the loop over the columns at the first one"))
BUG(untried_first_row, untried_row, (.rows = BUT_FIRST),
    "int main(void) { place(0); }", "int main(void) { place(1); }",
    N_("the first row never gets a queen"),
    N_("make the first call for the first row, and count rows the same way everywhere"))
BUG(size_one_short, untried_row, (.is_one_short = true),
    "N = asked;", "N = asked - 1;",
    N_("the board is one row and one column short"),
    N_("loops go from 0 to N - 1, or from 1 to N; look for one from 1 to N - 1"))

BUG(untried_last_start, untried_start, (.starts = BUT_LAST),
    "for (first = 0; first < N; first++) {", "for (first = 0; first < N-1; first++) {",
    N_("the first row's queen is never tried in the last column"),
    N_("let that row's loop reach the last column, as in every other row"))
BUG(one_start, untried_start, (.starts = FIRST),
    "for (first = 0; first < N; first++) {", "for (first = 0; first < 1; first++) {",
    N_("the first row's queen never leaves the first column"),
    N_("move her on like any other queen, and check that the first call is for the first row"))
BUG(half_start, untried_start, (.starts = HALF),
    "for (first = 0; first < N; first++) {", "for (first = 0; first < N/2; first++) {",
    N_("the first row's queen is tried in only half of the columns"),
    N_("try them all, or add the mirror image of each solution"))
BUG(middle_mirrored, middle_mirrored, (.starts = HALF_AND_MIDDLE, .mirrors = true),
    "if (N % 2) start(N / 2, ALONE);", "if (N % 2) start(N / 2, MIRRORED);",
    N_("half of the first row is searched and mirrored, and the middle column is mirrored too"),
    N_("for an odd N, count the solutions that start in the middle column once"))
BUG(middle_skipped, middle_skipped, (.starts = HALF, .mirrors = true),
    "if (N % 2) start(N / 2, ALONE);", "/* the middle is left out */",
    N_("half of the first row is searched and mirrored, and the middle column is left out"),
    N_("for an odd N, also search the middle column, and count its solutions once"))
/* NOLINTEND(bugprone-macro-parentheses) */
/* clang-format on */

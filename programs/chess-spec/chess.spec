; A chess position as a web page: 50 points.  This is a spec to copy for any filter, which reads
; and writes through the stream device.
;
;       hawk test programs/chess-spec/chess.spec SUBMISSION...
;
; Its handout shows handout.txt and handout.html, and asks for pages in just that layout.  If yours
; leaves the layout open, use only `expect output contains`.  M[#FF200008] is the program's result.

limit 20M

case "the handout's position gives the handout's page" 15
    input file "handout.txt"
    source "succeeds.spec"
    expect output "handout.html", "The page should be just as in the handout."

case "an empty board of one square" 5
    input "1\n0\n"
    source "succeeds.spec"
    expect output contains "<tr>\n  <td class=\"white\"></td>\n</tr>\n</table>", "The top left square is white."

case "each piece has its own character" 10 hidden
    input "6\n12\n"
    input "1 1 white king\n1 2 white queen\n1 3 white rook\n"
    input "1 4 white bishop\n1 5 white knight\n1 6 white pawn\n"
    input "2 1 black king\n2 2 black queen\n2 3 black rook\n"
    input "2 4 black bishop\n2 5 black knight\n2 6 black pawn\n"
    source "succeeds.spec"
    expect output "pieces.html"

case "white space, letter case and the order of the pieces do not matter" 10
    input "4\r\n5\r\n\r\n4\t4\tWhite\tRook\r\n4,1,WHITE,KING\r\n"
    input "3;4;white;pawn\r\n  3  3  black  king\r\n2 4 black knight"
    source "succeeds.spec"
    expect output "handout.html", "This is the handout's position, typed in another way."

case "a square off the board is refused" 3
    input "4\n1\n5 1 white king\n"
    source "fails.spec"

case "a square that is used twice is refused" 3
    input "4\n2\n1 1 white king\n1 1 black king\n"
    source "fails.spec"

case "an unknown piece is refused" 2
    input "4\n1\n1 1 white dragon\n"
    source "fails.spec"

case "a wrong count of pieces is refused" 2
    input "4\n2\n1 1 white king\n"
    source "fails.spec"

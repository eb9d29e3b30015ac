; Runs the program on an input that is good.
continue
expect ended, "The program should end when it has written the page."
expect M[#FF200008] == 0, "This input is good, so the result should be 0."

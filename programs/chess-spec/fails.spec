; Runs the program on an input that is bad.
continue
expect ended, "The program should end when it has reported the mistake."
expect M[#FF200008] != 0, "This input is bad, so the program should give SETRESULT a number other than 0."

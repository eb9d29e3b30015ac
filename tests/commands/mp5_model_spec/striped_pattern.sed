# Every row of the pattern is the same.
/ASCII/s/".*"/"X.X.XX."/

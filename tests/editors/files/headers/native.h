/* A header of C, among sources in SMAL. */
int area(int width, int height);

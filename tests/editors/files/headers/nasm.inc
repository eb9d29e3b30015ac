; This belongs to another assembler.
%define DEPTH 3

#!/bin/sh
# Prints the index and value of each word that Icarus Verilog loads: sh read_memh.sh FILE BITS
set -e
cat >reader.v <<END
module reader;
    reg [$2-1:0] memory [0:131071];
    integer i;
    initial begin
        \$readmemh("$1", memory);
        for (i = 0; i < 131072; i = i + 1)
            if (memory[i] !== $2'bx) \$display("%0h %h", i, memory[i]);
    end
endmodule
END
iverilog -o reader reader.v
vvp reader

// The toy CPU, with countdown.mem in its ROM.
module toy;
    reg [15:0] rom [0:2047];
    reg [15:0] instruction;
    reg [11:0] pc = 0;
    reg [7:0] a = 0;

    initial begin
        $readmemh("countdown.mem", rom);
        forever begin
            instruction = rom[pc / 2];
            pc = pc + 2;
            case (instruction[15:12])
                1: a = instruction[7:0];
                2: a = a - instruction[7:0];
                3: $display("%0d", a);
                4: if (a != 0) pc = instruction[11:0];
                default: $finish(0);
            endcase
        end
    end
endmodule

/* libFuzzer target: any bytes as a load file, and what loads is disassembled and put in a machine.
 */
#include "base/allocation.h"
#include "history/failure.h"
#include "report/program_source.h"

#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static void check_machine_holds(const Image *image, const MachineConfig *config) {
    Machine *machine = must_have(machine_create(config, image));
    for (size_t i = 0; i < image->segment_count; i++) {
        uint32_t word = image->segments[i].address / 4;
        if (machine->memory.words[word] != image_word(image, 4 * word))
            abort();
    }
    machine_destroy(machine);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    static const MachineConfig config = {.ram_size = 1024, .rows = 1, .columns = 1};
    Program program = {0};
    LoadError error;
    if (image_load(&program.image, (const char *)data, size, ROM_SIZE + config.ram_size, &error)) {
        Capture source;
        print_program_source(capture_start(&source), &program, DECODE_CODE);
        free(capture_finish(&source));
        find_monitor_exits(&program.image);
        check_machine_holds(&program.image, &config);
    } else if (strlen(error.message) == 0) {
        abort();
    }
    image_free(&program.image);
    return 0;
}

/* Memory as bytes, which travel in base64, and as instructions. */
#include "front/dap/parts.h"

#include <string.h>

enum { MAX_BYTES_READ = 1 << 20, MAX_BYTES_WRITTEN = 1 << 14, MAX_CODE_ROWS = 1 << 16 };

/* ---- base64 ---- */

static const char base64_digits[] =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

static json_t *json_base64(const uint8_t *bytes, size_t size) {
    char *text = allocate(size / 3 * 4 + 5, 1);
    size_t length = 0;
    for (size_t at = 0; at < size; at += 3) {
        size_t count = (size_t)lesser(size - at, 3);
        uint32_t bits = 0;
        for (size_t i = 0; i < count; i++)
            bits |= (uint32_t)bytes[at + i] << (16 - 8 * i);

        memset(text + length, '=', 4);
        for (size_t i = 0; i <= count; i++)
            text[length + i] = base64_digits[bits >> (18 - 6 * i) & 63];
        length += 4;
    }

    json_t *string = json_text(text);
    free(text);
    return string;
}

/* NULL if it is not base64.  The caller frees the result. */
static uint8_t *decode_base64(const char *text, size_t *size) {
    size_t length = strspn(text, base64_digits);
    if (text[length + strspn(text + length, "=")] != '\0' || length % 4 == 1)
        return NULL;

    uint8_t *bytes = allocate(length + 1, 1);
    uint32_t bits = 0, bit_count = 0;
    *size = 0;
    for (size_t i = 0; i < length; i++) {
        bits = bits << 6 | (uint32_t)(strchr(base64_digits, text[i]) - base64_digits);
        bit_count += 6;
        if (bit_count >= 8) {
            bit_count -= 8;
            bytes[(*size)++] = (uint8_t)(bits >> bit_count);
        }
    }
    return bytes;
}

/* ---- Bytes ---- */

static bool peek_byte(const Machine *machine, int64_t address, uint8_t *byte) {
    uint32_t word;
    if (address < 0 || address > UINT32_MAX || !bus_peek(machine, (uint32_t)address & ~3U, &word))
        return false;

    *byte = (uint8_t)(word >> address % 4 * 8);
    return true;
}

bool handle_read_memory(Adapter *adapter, const json_t *arguments, json_t *body) {
    const Machine *machine = adapter->debugger->session->machine;
    int64_t address;
    if (!read_address_member(adapter, arguments, "memoryReference", &address))
        return false;
    if (address < 0 || address > UINT32_MAX)
        return refuse(adapter, "there is no such address");

    size_t count = (size_t)lesser(count_member(arguments, "count", 0), MAX_BYTES_READ);
    uint8_t *bytes = allocate(count + 1, 1);
    size_t readable = 0, end = 0;
    while (readable < count && peek_byte(machine, address + (int64_t)readable, &bytes[readable]))
        readable++;
    for (end = readable; end < count; end++) {
        if (peek_byte(machine, address + (int64_t)end, &bytes[end]))
            break;
    }

    set_json_member(body, "address", json_address((uint32_t)address));
    set_json_member(body, "data", json_base64(bytes, readable));
    if (end > readable)
        set_json_member(body, "unreadableBytes", json_integer((json_int_t)(end - readable)));
    free(bytes);
    return true;
}

static bool can_be_written(const Machine *machine, int64_t address) {
    int64_t cell_count = (int64_t)machine->config.rows * machine->config.columns;
    if (address >= 0 && address < machine->memory.size)
        return true;
    return address >= DISPLAY_TEXT_ADDRESS && address - DISPLAY_TEXT_ADDRESS < cell_count;
}

static void write_bytes(Debugger *debugger, uint32_t address, const uint8_t *bytes, size_t size) {
    size_t at = 0;
    while (at < size) {
        uint32_t word_address = (address + (uint32_t)at) & ~3U, word = 0;
        bus_peek(debugger->session->machine, word_address, &word);
        for (uint32_t i = (address + (uint32_t)at) % 4; i < 4 && at < size; i++, at++)
            word = (word & ~(0xFFU << 8 * i)) | (uint32_t)bytes[at] << 8 * i;
        debugger_set_word(debugger, word_address, word);
    }
}

bool handle_write_memory(Adapter *adapter, const json_t *arguments, json_t *body) {
    const Machine *machine = adapter->debugger->session->machine;
    int64_t address;
    if (!read_address_member(adapter, arguments, "memoryReference", &address))
        return false;

    size_t size;
    uint8_t *bytes = decode_base64(json_text_member(arguments, "data", "?"), &size);
    if (!bytes)
        return refuse(adapter, "\"data\" must be base64");

    size_t count = 0;
    while (count < lesser(size, MAX_BYTES_WRITTEN) &&
           can_be_written(machine, address + (int64_t)count))
        count++;

    bool is_written = count == size || json_boolean_member(arguments, "allowPartial", false);
    if (is_written)
        write_bytes(adapter->debugger, (uint32_t)address, bytes, count);
    free(bytes);

    if (!is_written && count == MAX_BYTES_WRITTEN)
        return refuse(adapter, "at most %d bytes can be written at once", MAX_BYTES_WRITTEN);
    if (!is_written)
        return refuse(adapter, "#%08X is not in memory or the display",
                      (uint32_t)(address + (int64_t)count));

    set_json_member(body, "bytesWritten", json_integer((json_int_t)count));
    announce_edit(adapter);
    return true;
}

/* ---- Instructions.  Outside the 32 bits of addresses, each row stands for a halfword. ---- */

static bool is_address(int64_t address) {
    return address >= 0 && address <= UINT32_MAX;
}

static int64_t row_after(const Debugger *debugger, int64_t address) {
    if (!is_address(address))
        return address + 2;
    return address + code_row(debugger, (uint32_t)address).length;
}

static int64_t row_before(const Debugger *debugger, int64_t address) {
    if (address == 0 || !is_address(address))
        return address - 2;
    return code_row_before(debugger, (uint32_t)address);
}

static json_t *json_code_bytes(const CodeRow *row) {
    const uint8_t *bytes = row->bytes;
    if (row->length == 2)
        return json_text(phrase_of("%02X %02X", bytes[0], bytes[1]).text);
    return json_text(phrase_of("%02X %02X %02X %02X", bytes[0], bytes[1], bytes[2], bytes[3]).text);
}

/* VS Code knows an address of -1 for a row that is only there to make up the count. */
static json_t *json_instruction(Adapter *adapter, int64_t address) {
    if (!is_address(address))
        return json_pack("{ss ss ss}", "address", "-1", "instruction", "(no memory)",
                         "presentationHint", "invalid");

    CodeRow row = code_row(adapter->debugger, (uint32_t)address);
    json_t *instruction = must_have(json_pack("{so so}", "address", json_address((uint32_t)address),
                                              "instruction", json_text(row.text.text)));
    if (row.is_in_memory)
        set_json_member(instruction, "instructionBytes", json_code_bytes(&row));
    else
        set_json_member(instruction, "presentationHint", json_text("invalid"));
    if (row.label)
        set_json_member(instruction, "symbol", json_text(row.label));

    set_source_and_line(adapter, instruction, "location", row.line);
    return instruction;
}

bool handle_disassemble(Adapter *adapter, const json_t *arguments, json_t *body) {
    int64_t address;
    if (!read_address_member(adapter, arguments, "memoryReference", &address))
        return false;

    size_t count = count_member(arguments, "instructionCount", 0);
    json_int_t offset = json_integer_member(arguments, "instructionOffset", 0);
    if (count > MAX_CODE_ROWS || offset > MAX_CODE_ROWS || offset < -MAX_CODE_ROWS)
        return refuse(adapter, "the count and the offset can be at most %d instructions",
                      MAX_CODE_ROWS);

    address &= ~(int64_t)1;
    for (; offset < 0; offset++)
        address = row_before(adapter->debugger, address);
    for (; offset > 0; offset--)
        address = row_after(adapter->debugger, address);

    json_t *instructions = json_array();
    for (size_t i = 0; i < count; i++) {
        append_json(instructions, json_instruction(adapter, address));
        address = row_after(adapter->debugger, address);
    }
    set_json_member(body, "instructions", instructions);
    return true;
}

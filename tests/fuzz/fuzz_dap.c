/* libFuzzer target: any requests to a debug adapter that has stopped at MAIN.  Each line is a
 * command, a blank and its arguments.  Every request must get exactly one answer. */
#include "front/dap/adapter.h"
#include "tests/support/memory_host.h"

#include <string.h>

enum { MAX_REQUESTS = 40, TURNS_PER_REQUEST = 2 };

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

/* The fuzzer runs at the project's top.  The seeds in dap/ name lines of this program. */
static void put_program(MemoryHost *memory) {
    char text[4096] = "";
    FILE *file = must_have(fopen("tests/fuzz/dap_program/m.a", "r"));
    fread(text, 1, sizeof text - 1, file);
    fclose(file);
    memory_host_put(memory, "/p/m.a", text);
}

typedef struct {
    Adapter *adapter;
    json_int_t request_count;
    bool has_stopped;
    unsigned answer_counts[MAX_REQUESTS + 2]; /* by seq */
} Conversation;

static void count_answer(void *context, const json_t *message) {
    Conversation *conversation = context;
    conversation->answer_counts[json_integer_member(message, "request_seq", 0)]++;
    if (strcmp(json_text_member(message, "event", ""), "stopped") == 0)
        conversation->has_stopped = true;
}

static void ask(Conversation *conversation, const char *line) {
    size_t length = strcspn(line, " ");
    conversation->request_count++;
    json_t *request = json_pack("{sI so so*}", "seq", conversation->request_count, "command",
                                json_exact_text(line, length), "arguments",
                                json_loads(line + length, JSON_DECODE_ANY | JSON_ALLOW_NUL, NULL));
    adapter_take(conversation->adapter, (Received){.json = must_have(request)});
    json_decref(request);

    for (unsigned i = 0; i < TURNS_PER_REQUEST; i++)
        adapter_work(conversation->adapter);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    MemoryHost *memory = memory_host_create();
    put_program(memory);
    Conversation conversation = {0};
    conversation.adapter =
        adapter_create(&memory->host, (MessageSink){count_answer, &conversation});
    ask(&conversation, "initialize {}");
    ask(&conversation, "launch {\"program\":[\"/p/m.a\"],\"stopOnEntry\":true}");
    ask(&conversation, "configurationDone");
    if (!conversation.has_stopped)
        abort();

    char *text = memcpy(allocate(size + 1, 1), data, size), *rest;
    for (char *line = strtok_r(text, "\n", &rest); line; line = strtok_r(NULL, "\n", &rest)) {
        if (conversation.request_count < MAX_REQUESTS && !adapter_is_over(conversation.adapter))
            ask(&conversation, line);
    }
    if (!adapter_is_over(conversation.adapter))
        ask(&conversation, "disconnect");

    for (json_int_t seq = 1; seq <= conversation.request_count; seq++) {
        if (conversation.answer_counts[seq] != 1)
            abort();
    }

    free(text);
    adapter_destroy(conversation.adapter);
    memory_host_destroy(memory);
    return 0;
}

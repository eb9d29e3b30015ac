/* From the arguments of a launch to a debugger's setup.  Members that are not known are passed
 * over, as every client adds some of its own. */
#include "front/dap/parts.h"

#include <string.h>

/* ---- Members of one type ---- */

static const json_t *given_member(const Launch *launch, const char *name) {
    const json_t *member = json_object_get(launch->arguments, name);
    return json_is_null(member) ? NULL : member;
}

static bool check_types(Adapter *adapter, const Launch *launch) {
    static const char *const flags[] = {"stopOnEntry",   "noDebug", "check",
                                        "displayEvents", "noFpu",   "noMonitor"};
    static const char *const texts[] = {"cwd", "display", "keys", "input", "machine"};

    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        const json_t *member = given_member(launch, flags[i]);
        if (member && !json_is_boolean(member))
            return refuse(adapter, "\"%s\" must be true or false", flags[i]);
    }
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const json_t *member = given_member(launch, texts[i]);
        if (member && !json_is_string(member))
            return refuse(adapter, "\"%s\" must be a string", texts[i]);
    }
    return true;
}

/* A number or a string, as text.  Anything else gives a text that is no number. */
static Phrase text_of_amount(const json_t *member) {
    if (json_is_integer(member))
        return phrase_of("%" JSON_INTEGER_FORMAT, json_integer_value(member));
    return phrase_of("%s", json_is_string(member) ? json_string_value(member) : "");
}

/* ---- The machine ---- */

static bool read_speed(Adapter *adapter, Launch *launch) {
    if (!given_member(launch, "speed"))
        return true;

    Phrase text = text_of_amount(given_member(launch, "speed"));
    const char *rest = text.text;
    bool is_number = read_number(&rest, 1000, &launch->speed);
    if (!is_number || *rest != '\0' || launch->speed == 0)
        return refuse(adapter, "\"speed\": expected instructions a second, such as 50 or \"300k\"");
    return true;
}

static bool read_machine(Adapter *adapter, Launch *launch) {
    const json_t *arguments = launch->arguments;
    Setup *setup = &launch->setup;
    MachineConfig *machine = &setup->machine;

    const char *kind = json_text_member(arguments, "machine", "hawk");
    machine->sparrowhawk = strcmp(kind, "sparrowhawk") == 0;
    if (!machine->sparrowhawk && strcmp(kind, "hawk") != 0)
        return refuse(adapter, "\"machine\": expected \"hawk\" or \"sparrowhawk\"");

    const char *failure = NULL;
    const char *display = json_text_member(arguments, "display", NULL);
    if (display)
        failure = read_display_size(display, MAX_DISPLAY_CELLS, &machine->rows, &machine->columns);
    if (failure)
        return refuse(adapter, "\"display\": %s", failure);

    const json_t *ram = given_member(launch, "ram");
    if (ram)
        failure = read_ram_size(text_of_amount(ram).text, &machine->ram_size);
    if (failure)
        return refuse(adapter, "\"ram\": %s", failure);

    machine->no_fpu = json_boolean_member(arguments, "noFpu", false);
    setup->program.no_monitor = json_boolean_member(arguments, "noMonitor", false);
    setup->program.sparrowhawk = machine->sparrowhawk;
    setup->program.ram_size = machine->ram_size;
    return read_speed(adapter, launch);
}

/* ---- Paths ---- */

static bool add_path(const FolderHost *start, const json_t *path, TextList *paths) {
    if (json_string_length(path) == 0 || json_string_value(path)[0] == '\0')
        return false;

    char *whole = whole_path(start, json_string_value(path));
    text_list_add(paths, whole);
    free(whole);
    return true;
}

static bool read_paths(Adapter *adapter, const FolderHost *start, const Launch *launch,
                       const char *name, TextList *paths) {
    const json_t *member = given_member(launch, name);
    bool is_right = true;
    if (member && !json_is_array(member))
        is_right = add_path(start, member, paths);
    for (size_t i = 0; i < json_array_size(member) && is_right; i++)
        is_right = add_path(start, json_array_get(member, i), paths);

    if (!is_right)
        return refuse(adapter, "\"%s\" must be a path, or a list of them", name);
    return true;
}

static bool read_input(Adapter *adapter, const FolderHost *start, Launch *launch) {
    const json_t *member = given_member(launch, "input");
    if (json_string_length(member) == 0)
        return true;

    const char *text = json_string_value(member);
    if (strchr(text, '\n')) {
        launch->input_size = json_string_length(member);
        launch->input = memcpy(allocate(launch->input_size, 1), text, launch->input_size);
        return true;
    }

    char *path = whole_path(start, text);
    FileContents file = host_read_file(&start->outer, path);
    if (file.failure)
        refuse(adapter, "\"input\": cannot read %s: %s", path, file.failure);
    free(path);

    launch->input = file.bytes;
    launch->input_size = file.size;
    return !file.failure;
}

static bool find_whole_program(Adapter *adapter, Launch *launch) {
    const Host *host = &adapter->rooted.outer;
    const char *path = launch->paths.items[0];
    if (json_is_array(given_member(launch, "program")))
        return true;
    if (host_is_folder(host, path) || has_suffix(path, ".o"))
        return true;

    TextList sources = sources_of_program(
        host, path, (const char *const *)launch->use_folders.items, launch->use_folders.count);
    if (sources.count > 0) {
        text_list_free(&launch->paths);
        launch->paths = sources;
        return true;
    }

    /* The build says what is wrong with a file that cannot be read. */
    FileContents file = host_read_file(host, path);
    free(file.bytes);
    if (!file.failure && has_suffix(path, ".h"))
        return refuse(adapter, "no source uses %s, so there is no program to run", base_name(path));
    return true;
}

static void shorten_paths(const FolderHost *rooted, TextList *paths) {
    for (size_t i = 0; i < paths->count; i++) {
        char *path = short_path(rooted, paths->items[i]);
        free(paths->items[i]);
        paths->items[i] = path;
    }
}

static bool read_files_from(Adapter *adapter, const FolderHost *start, Launch *launch) {
    if (!read_paths(adapter, start, launch, "program", &launch->paths))
        return false;
    if (launch->paths.count == 0)
        return refuse(adapter, "the launch needs a \"program\": a source, a folder or a list");
    if (!read_paths(adapter, start, launch, "useFolders", &launch->use_folders))
        return false;
    if (!read_input(adapter, start, launch))
        return false;

    const char *first = launch->paths.items[0];
    if (given_member(launch, "cwd"))
        launch->folder = copy_text(start->folder);
    else if (host_is_folder(&start->outer, first))
        launch->folder = copy_text(first);
    else
        launch->folder = folder_of(first);
    return find_whole_program(adapter, launch);
}

static bool read_files(Adapter *adapter, Launch *launch) {
    const Host *host = &adapter->rooted.outer;
    const char *cwd = json_text_member(launch->arguments, "cwd", ".");
    char *folder;
    if (cwd[0] == '/')
        folder = copy_text(cwd);
    else
        folder = host_real_path(host, cwd[0] ? cwd : ".");
    if (!folder)
        return refuse(adapter, "\"cwd\": there is no folder %s", cwd);

    bool is_right = read_files_from(adapter, &(FolderHost){*host, folder}, launch);
    free(folder);
    if (!is_right)
        return false;

    FolderHost rooted = {*host, launch->folder};
    shorten_paths(&rooted, &launch->paths);
    shorten_paths(&rooted, &launch->use_folders);

    ProgramOptions *options = &launch->setup.program;
    options->paths = (const char *const *)launch->paths.items;
    options->path_count = launch->paths.count;
    options->use_folders = (const char *const *)launch->use_folders.items;
    options->use_folder_count = launch->use_folders.count;
    return true;
}

/* ---- The whole ---- */

bool read_launch(Adapter *adapter, const json_t *arguments, Launch *launch) {
    *launch =
        (Launch){.arguments = json_deep_copy(arguments),
                 .setup = standard_setup(),
                 .stops_on_entry = json_boolean_member(arguments, "stopOnEntry", false),
                 .is_undebugged = json_boolean_member(arguments, "noDebug", false),
                 .is_checked = json_boolean_member(arguments, "check", true),
                 .has_display_events = json_boolean_member(arguments, "displayEvents", false)};
    if (!check_types(adapter, launch))
        return false;

    launch->setup.keys = json_string_value(given_member(launch, "keys"));
    launch->setup.key_count = json_string_length(given_member(launch, "keys"));
    if (!read_machine(adapter, launch))
        return false;
    return read_files(adapter, launch);
}

void launch_free(Launch *launch) {
    json_decref(launch->arguments);
    free(launch->folder);
    text_list_free(&launch->paths);
    text_list_free(&launch->use_folders);
    free(launch->input);
    *launch = (Launch){0};
}

#include "base/host.h"

#include "base/allocation.h"

#include <string.h>

FileContents host_read_file(const Host *host, const char *path) {
    return host->read_file(host->context, path);
}

const char *host_write_file(const Host *host, const char *path, const void *bytes, size_t size) {
    if (!host->write_file)
        return "files cannot be written here";
    return host->write_file(host->context, path, bytes, size);
}

const char *host_list_folder(const Host *host, const char *path, TextList *names) {
    if (!host->list_folder)
        return "there are no folders here";
    return host->list_folder(host->context, path, names);
}

bool host_is_folder(const Host *host, const char *path) {
    return host->is_folder && host->is_folder(host->context, path);
}

bool host_is_same_file(const Host *host, const char *one, const char *other) {
    if (!host->is_same_file)
        return strcmp(one, other) == 0;
    return host->is_same_file(host->context, one, other);
}

char *host_real_path(const Host *host, const char *path) {
    if (!host->real_path)
        return copy_text(path);
    return host->real_path(host->context, path);
}

void host_report(const Host *host, const struct SmalDiagnostic *diagnostic) {
    if (host->reporter.take)
        host->reporter.take(host->reporter.context, diagnostic);
}

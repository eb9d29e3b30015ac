# second/command.a: the editor's keys always work.
/^EDIT:/{
n
d
}

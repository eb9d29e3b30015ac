# As it was written for the original tools, with their paths on a machine that is gone.
smal = /no/such/bin/smal32
hawklink = /no/such/bin/hawklink
hawk = /no/such/bin/hawk

demo: link.o own.o
	$(hawk) link.o
	$(hawk) own.o

link.o: main.o
	$(hawklink) -d -o link main.o

own.o: monitor.o main.o
	$(hawklink) -m -o own monitor.o main.o

%.o: %.a
	$(smal) -P 45 -U /no/such/dir $<

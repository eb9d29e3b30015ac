# As a course wrote it, with each tool's options in its variable.
smal = /no/such/bin/smal32 -P 45 -U /no/such/lib/hawk -U headers/ -D
hawklink = /no/such/bin/hawklink -d -o game
hawk:=~/bin/hawk

demo: game.o
	$(hawk) run game.o

game.o: main.o
	$(hawklink) main.o

main.o: main.a
	$(smal) main.a

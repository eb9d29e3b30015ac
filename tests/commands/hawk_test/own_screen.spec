continue
expect screen spec

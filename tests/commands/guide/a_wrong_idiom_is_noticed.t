Here the guide has been given a wrong shift, a wrong branch and a wrong definition.

    $ sed 's/SR R8,2/SRU R8,2/; s/BLT THEN/BLE THEN/; s/F: SUB/F: ADD/' "$ROOT/docs/guide.md" >wrong.md
    $ sh compare_idioms.sh wrong.md
    differs: a = a >> 2;
    differs: if (a < 0 || a > 9) b++;
    differs: a = h(b);
    43 statements tried

" Recognises SMAL.  A .a file may also be an archive, and a .h or .inc file belong to another language.

function! s:OpensLikeSmal() abort
  let first = getline(nextnonblank(1))
  return first =~# '^\s*\%(;\|\%(TITLE\|SUBTITLE\|USE\|MACRO\|EXT\|INT\|LIST\)\s\)'
endfunction

autocmd BufNewFile,BufRead *.a,*.macs if getline(1) !~# '^!<' | setlocal filetype=smal | endif
autocmd BufRead *.h if s:OpensLikeSmal() | setlocal filetype=smal | endif

" Other assemblers' includes have the same comments.
autocmd BufRead *.inc
      \ if s:OpensLikeSmal() && !empty(glob(fnameescape(expand('<afile>:p:h')) . '/*.a'))
      \ | setlocal filetype=smal | endif

autocmd FileType smal setlocal comments=:; commentstring=;\ %s

" Vim syntax for SMAL, Douglas W. Jones's macro assembler language.
" Instructions are macros, so an operation is known by its place on the line, not from a list.

if exists('b:current_syntax')
  finish
endif

syntax case match

" Operands
syntax match smalNumber '\<\d\+\%(#\w\+\)\=\|#\x\+'
syntax match smalString '"[^"]*"'
syntax match smalString "\w\@1<!'[^']*'"
syntax match smalRegister '\<\%(R\%(1[0-5]\|[0-9A-F]\)\|PC\)\>'
syntax match smalFunction '\<\%(DEF\|FWD\|ABS\|REL\|TYP\|LEN\)\ze('
syntax match smalComment ';.*' contains=smalTodo,@Spell
syntax keyword smalTodo TODO FIXME contained

" A line is any labels, and then an operation or an assignment.  Of two matches the later wins.
syntax cluster smalStatement
      \ contains=smalOperation,smalDirective,smalData,smalTitle,smalWeak,smalDefined,smalLabel
syntax match smalIndent '^\s*\ze[A-Za-z_.]' nextgroup=@smalStatement
syntax match smalOperation "\h[0-9A-Za-z_']*" contained
syntax match smalData '\%([BHTW]\|ASCII\)\>' contained
syntax match smalDirective '\%(USE\|INT\|EXT\|COMMON\|S\|END\|LIST\|PAGE\)\>' contained
syntax match smalDirective '\%(IF\|ELSEIF\|ELSE\|ENDIF\|MACRO\|ENDMAC\)\>' contained
syntax match smalDirective '\.\%(KIND\|REJECT\|WARN\|SAY\|REGISTERS\|LABELLED\)\>' contained
syntax match smalTitle '\%(TITLE\|SUBTITLE\|ERROR\)\>' contained nextgroup=smalText skipwhite
syntax match smalText '[^; \t][^;]*' contained contains=smalString
syntax match smalWeak '\.WEAK\>' contained nextgroup=@smalStatement skipwhite
syntax match smalDefined "\%(\h[0-9A-Za-z_']*\|\.\)\ze\s*=" contained
syntax match smalLabel "\h[0-9A-Za-z_']*\s*:" contained nextgroup=@smalStatement skipwhite

highlight default link smalComment Comment
highlight default link smalData Type
highlight default link smalDefined Identifier
highlight default link smalDirective PreProc
highlight default link smalFunction Function
highlight default link smalLabel Identifier
highlight default link smalNumber Number
highlight default link smalOperation Statement
highlight default link smalRegister Special
highlight default link smalString String
highlight default link smalText String
highlight default link smalTitle PreProc
highlight default link smalTodo Todo
highlight default link smalWeak PreProc

let b:current_syntax = 'smal'

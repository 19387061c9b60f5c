#!/bin/sh
# Prints the page that is handed in to the golf contest: Markdown, in Portuguese. Run it from the root.
# usage: golf_page.sh [MACHINE_CODE]      That file holds the bytes of golf.s, which is left out without it.
set -eu

cpp=roguelike_step/golf.cpp
c=roguelike_step/golf.c
machine_code=${1:-}

bytes() { wc -c <"$1" | tr -d ' '; }

# A page cannot hold an entry's control bytes, so each is written as its octal escape.
escaped() {
    od -An -v -tu1 "$1" |
        awk '{ for (at = 1; at <= NF; at++) printf(($at < 10 ? "\\%o" : "%c"), $at + 0) }'
}

# In the format of xxd, which not every system has. Each line of od holds sixteen bytes.
hex_dump() {
    od -An -v -tu1 "$1" | awk 'NF > 0 {
        hex = text = ""
        for (at = 1; at <= NF; at++) {
            hex = hex sprintf((at % 2 ? " %02x" : "%02x"), $at)
            text = text ($at < 32 || $at > 126 ? "." : sprintf("%c", $at + 0))
        }
        printf "%08x:%-40s  %s\n", 16 * (NR - 1), hex, text
    }'
}

# The case that is shown for the entries in C and in machine code.
slide="\$ ./try_golf 9 '~vvvw~~v~'
~vv
vv~
~w~"

# Outside the page's text, a failure stops the script before anything is printed.
program=$(sed '1d; s|"\.\./|"|' roguelike_step/examples/try_golf.c)

cat <<PAGE
# O passo com deslizamento: C++, $(bytes $cpp) bytes; C, $(bytes $c) bytes${machine_code:+; código de máquina, $(bytes "$machine_code") bytes}

\`\`\`cpp
$(escaped $cpp)
\`\`\`

Cada um dos dez escapes da cadeia, como \`\\11\`, é um único byte no arquivo \`golf.cpp\`, que acompanha esta página.
Estes são os seus bytes. Para refazer o arquivo, salve-os em \`golf.hex\` e rode \`xxd -r golf.hex > golf.cpp\`.

\`\`\`text
$(hex_dump $cpp)
\`\`\`

- **Caracteres:** \`v\` é chão, \`~\` é parede e \`w\` é o jogador.
- **Teclado:** o de telefone, com \`1 2 3\` em cima.
- **Chamada:** \`f(g)\`, em que \`f\` é a função _lambda_ acima e \`g\` é um vetor de dez \`int\`: a direção, de 1 a 9, e
  os nove caracteres, linha por linha.
- **Saída:** a grade nova fica no próprio vetor, de \`g[1]\` a \`g[9]\`. Uma função de C++ não pode devolver um vetor
  desses; alterá-lo no lugar, como faz \`std::sort\`, é a alternativa mais próxima (_closest alternative_), que as
  regras aceitam.
- **Empates:** são sorteados com \`rand\`, de novo a cada chamada.
- **Compiladores:** GCC e Clang, que aceitam \`#import\`.

## Para experimentar

Salve este programa como \`try_golf.c\`, ao lado de \`golf.cpp\`:

\`\`\`c
$program
\`\`\`

\`\`\`console
\$ g++ -w -std=c++17 -x c++ try_golf.c -o try_golf
\$ ./try_golf 3 '~vvvw~~v~'
~vw
vv~
~v~
\`\`\`

Para ver os dois lados de um empate, repita \`./try_golf 1 '~~v~w~vv~'\` algumas vezes.

## Em C, $(bytes $c) bytes

A mesma solução, com os mesmos caracteres e a mesma chamada. Ela precisa da opção \`-std=c89\`, sem a qual o GCC,
a partir da versão 14, e o Clang, a partir da 16, recusam os tipos omitidos.

\`\`\`c
$(escaped $c)
\`\`\`

\`\`\`text
$(hex_dump $c)
\`\`\`

Com esses bytes em \`golf.c\`, o mesmo programa a experimenta:

\`\`\`console
\$ gcc -w -std=c89 try_golf.c -o try_golf
$slide
\`\`\`
PAGE

[ -n "$machine_code" ] || exit 0
listing=$(cat roguelike_step/golf.s)

cat <<PAGE

## Em código de máquina x86-64, $(bytes "$machine_code") bytes

Uma função com os mesmos caracteres e a mesma chamada, na convenção System V, que é a do Linux. Ela não chama nada, não
usa dados de fora e sorteia os empates com a instrução \`rdrand\`. Contam-se os bytes montados, que são estes:

\`\`\`text
$(hex_dump "$machine_code")
\`\`\`

Eles vêm desta listagem, comentada em inglês:

\`\`\`asm
$listing
\`\`\`

Com a listagem em \`golf.s\`, o mesmo programa a experimenta, no Linux ou no WSL:

\`\`\`console
\$ g++ -w -std=c++17 -DGOLF_S golf.s -x c++ try_golf.c -o try_golf
$slide
\`\`\`
PAGE

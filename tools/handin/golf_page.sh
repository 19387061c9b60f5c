#!/bin/sh
# Prints the page that is handed in to the golf contest: Markdown, in Portuguese. Run it from the root.
# usage: golf_page.sh [MACHINE_CODE]      That file holds the bytes of golf.s. Without it, C++ comes first.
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

# The case that is shown for each entry.
slide="\$ ./try_golf 3 '~vvvw~~v~'
~vw
vv~
~v~"

# Outside the page's text, a failure stops the script before anything is printed. The program's opening comments are
# left out, since C89 has no //.
program=$(LC_ALL=C sed -n 's|"\.\./|"|; /^#include </,$p' roguelike_step/examples/try_golf.c)
listing=$(cat roguelike_step/golf.s)

machine_code_entry() {
    cat <<PAGE
$1 $(bytes "$machine_code") bytes de código de máquina x86-64

A solução é uma função na convenção System V, que é a do Linux. Ela não chama nada, não usa dados de fora e sorteia os
empates com a instrução \`rdrand\`. Contam-se os bytes montados, que são estes:

\`\`\`text
$(hex_dump "$machine_code")
\`\`\`

Eles vêm desta listagem, \`golf.s\`, comentada em inglês:

\`\`\`asm
$listing
\`\`\`

Para experimentá-la, no Linux ou no WSL, salve \`golf.s\` ao lado de \`try_golf.c\`, que está no fim desta página:

\`\`\`console
\$ g++ -w -std=c++17 -DGOLF_S golf.s -x c++ try_golf.c -o try_golf
$slide
\`\`\`

PAGE
}

cpp_entry() {
    cat <<PAGE
$1 $(bytes $cpp) bytes de C++

\`\`\`cpp
$(escaped $cpp)
\`\`\`

É uma função _lambda_ que sorteia os empates com \`rand\`. Ela precisa do GCC ou do Clang, que aceitam \`#import\`.
Cada um dos dez escapes da cadeia, como \`\\11\`, é um único byte no arquivo \`golf.cpp\`. Para refazer o arquivo, salve
estes bytes em \`golf.hex\` e rode \`xxd -r golf.hex > golf.cpp\`.

\`\`\`text
$(hex_dump $cpp)
\`\`\`

Para experimentá-la, ponha \`golf.cpp\` ao lado de \`try_golf.c\`, que está no fim desta página:

\`\`\`console
\$ g++ -w -std=c++17 -x c++ try_golf.c -o try_golf
$slide
\`\`\`

PAGE
}

conventions() {
    cat <<PAGE
## Caracteres, teclado e chamada

Valem também para as soluções abaixo, que são para um concurso que exija a linguagem delas.

- **Caracteres:** \`v\` é chão, \`~\` é parede e \`w\` é o jogador.
- **Teclado:** o de telefone, com \`1 2 3\` em cima.
- **Chamada:** \`f(g)\`, em que \`g\` é um vetor de dez \`int\`: a direção, de 1 a 9, e os nove caracteres, linha por linha.
- **Saída:** a grade nova fica no próprio vetor, de \`g[1]\` a \`g[9]\`. Uma função não pode devolver um vetor desses;
  alterá-lo no lugar, como faz \`std::sort\`, é a alternativa mais próxima (_closest alternative_), que as regras aceitam.
- **Empates:** são sorteados de novo a cada chamada. Para ver os dois lados de um, repita \`./try_golf 1 '~~v~w~vv~'\`.

PAGE
}

# Each entry is given the start of its heading.
title='# O passo com deslizamento, em'
if [ -n "$machine_code" ]; then
    machine_code_entry "$title"
    conventions
    cpp_entry '## Outra solução, em'
else
    cpp_entry "$title"
    conventions
fi

cat <<PAGE
## Outra solução, em $(bytes $c) bytes de C89

\`\`\`c
$(escaped $c)
\`\`\`

É o mesmo laço da solução em C++. Ele precisa da opção \`-std=c89\`, sem a qual o GCC, a partir da versão 14, e o Clang,
a partir da 16, recusam os tipos omitidos.

\`\`\`text
$(hex_dump $c)
\`\`\`

Com esses bytes em \`golf.c\`:

\`\`\`console
\$ gcc -w -std=c89 try_golf.c -o try_golf
$slide
\`\`\`

## O programa que experimenta as soluções

Salve-o como \`try_golf.c\`. Ele recebe a direção e a grade, chama \`f\` e imprime a grade nova.

\`\`\`c
$program
\`\`\`
PAGE

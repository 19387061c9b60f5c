#!/bin/sh
# Prints the page that is handed in to the golf contest: Markdown, in Portuguese. Run it from the root.
set -eu

bytes() { wc -c <"roguelike_step/$1" | tr -d ' '; }

# A page cannot hold an entry's control bytes, so each is written as its octal escape.
escaped() {
    od -An -v -tu1 "roguelike_step/$1" |
        awk '{ for (at = 1; at <= NF; at++) printf(($at < 10 ? "\\%o" : "%c"), $at + 0) }'
}

# In the format of xxd, which not every system has. Each line of od holds sixteen bytes.
hex_dump() {
    od -An -v -tu1 "roguelike_step/$1" | awk 'NF > 0 {
        hex = text = ""
        for (at = 1; at <= NF; at++) {
            hex = hex sprintf((at % 2 ? " %02x" : "%02x"), $at)
            text = text ($at < 32 ? "." : sprintf("%c", $at + 0))
        }
        printf "%08x:%-40s  %s\n", 16 * (NR - 1), hex, text
    }'
}

# Outside the page's text, a failure stops the script before anything is printed.
program=$(sed '1d; s|"\.\./|"|' roguelike_step/examples/try_golf.c)

cat <<PAGE
# O passo com deslizamento: C++, $(bytes golf.cpp) bytes

\`\`\`cpp
$(escaped golf.cpp)
\`\`\`

Cada um dos dez escapes da cadeia, como \`\\11\`, é um único byte no arquivo \`golf.cpp\`, que acompanha esta página.
Estes são os seus bytes. Para refazer o arquivo, salve-os em \`golf.hex\` e rode \`xxd -r golf.hex > golf.cpp\`.

\`\`\`text
$(hex_dump golf.cpp)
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

## Em C, $(bytes golf.c) bytes

A mesma solução, com os mesmos caracteres e a mesma chamada. Ela precisa da opção \`-std=c89\`, sem a qual os
compiladores atuais recusam os tipos omitidos.

\`\`\`c
$(escaped golf.c)
\`\`\`

\`\`\`text
$(hex_dump golf.c)
\`\`\`

Com esses bytes em \`golf.c\`, o mesmo programa a experimenta:

\`\`\`console
\$ gcc -w -std=c89 try_golf.c -o try_golf
\$ ./try_golf 9 '~vvvw~~v~'
~vv
vv~
~w~
\`\`\`
PAGE

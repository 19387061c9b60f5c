#!/bin/sh
# Prints the page that is handed in to the golf contest: Markdown, in Portuguese. Run it from the root.
set -eu

bytes() { wc -c <"roguelike_step/$1" | tr -d ' '; }

# A page cannot hold an entry's control bytes, so each is written as its octal escape.
escaped() {
    awk '{
        for (at = 1; at <= length($0); at++) {
            byte = index("\1\2\3\4\5\6\7\10\11", substr($0, at, 1))
            printf "%s", byte ? sprintf("\\%o", byte) : substr($0, at, 1)
        }
    }' "roguelike_step/$1"
}

# The example program without its opening comment, and with the entry in place of its #include.
program() {
    sed '1d; /golf_short/,$d' roguelike_step/examples/try_short.cpp
    printf '    %s;\n' "$entry"
    sed '1,/^ *;/d' roguelike_step/examples/try_short.cpp
}

# Outside the page's text, a failure stops the script before anything is printed.
entry=$(escaped golf_short.cpp)
program=$(program)

cat <<PAGE
# O passo com deslizamento: C++, $(bytes golf_short.cpp) bytes

\`\`\`cpp
$entry
\`\`\`

Cada um dos dez escapes da cadeia, como \`\\11\`, é um único byte no arquivo \`golf_short.cpp\`. Por isso a
linha acima tem ${#entry} caracteres, e o arquivo, $(bytes golf_short.cpp) bytes.

- **Caracteres:** \`v\` é chão, \`~\` é parede e \`w\` é o jogador.
- **Teclado:** o de telefone, com \`1 2 3\` em cima.
- **Chamada:** \`f(g)\`, em que \`f\` é a função _lambda_ acima e \`g\` é um vetor de dez \`int\`: a direção, de 1 a 9, e
  os nove caracteres, linha por linha.
- **Saída:** a grade nova fica no próprio vetor, de \`g[1]\` a \`g[9]\`. Uma função de C++ não pode devolver um vetor
  desses; alterá-lo no lugar, como faz \`std::sort\`, é a alternativa mais próxima (_closest alternative_), que as
  regras aceitam.
- **Empates:** o sorteio vem do endereço do vetor, uma variável local, que o sistema muda de lugar a cada execução
  (ASLR). Sem ASLR, ou na mesma execução com o mesmo vetor, um empate cai sempre para o mesmo lado.
- **Onde funciona:** onde \`long\` tem 64 bits, como no Linux e no macOS atuais. No Windows, use uma das outras
  soluções.

## Para experimentar

Salve este programa como \`try_short.cpp\`:

\`\`\`cpp
$program
\`\`\`

\`\`\`console
\$ g++ -std=c++17 try_short.cpp -o try_short
\$ ./try_short 3 '~vvvw~~v~'
~vw
vv~
~v~
\`\`\`

Para ver os dois lados de um empate, repita \`./try_short 1 '~~v~w~vv~'\` algumas vezes.

## Outras soluções

Estas sorteiam com \`rand\`, e quem chama deve usar \`srand\` antes. Em \`f(g, d)\`, \`g\` traz só os nove caracteres, e \`d\`
é a direção.

| Arquivo | Linguagem | Bytes | Chamada | Chão, parede, jogador |
|---|---|--:|---|---|
| \`golf_array.cpp\` | C++ | $(bytes golf_array.cpp) | \`f(g)\` | \`v~w\` |
| \`golf.cpp\` | C++ | $(bytes golf.cpp) | \`f(g, d)\` | \`v#w\` |
| \`golf.c\` | C89 | $(bytes golf.c) | \`f(g, d)\` | \`v#w\` |
PAGE

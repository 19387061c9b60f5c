#import "../../elementos.typ": *
#import "grade.typ": grade
#import "numeros.typ": *

= Execução e testes <passo-testes>

Bastam um compilador de C++20 e o GNU Make. Os comandos da @lst-passo-comandos, dados na pasta do `Makefile`, executam o
empate da @fig-anel na versão legível e em `try_golf`, um programa que chama a solução em C++.

#comandos([Como testar as soluções e experimentar um caso], ```
make golf                                   # testa as soluções e conta seus bytes
g++ -w -std=c++17 -x c++ roguelike_step/examples/try_golf.c -o build/try_golf
build/try_golf 1 '~~v~w~vv~'                # repita para ver os dois resultados
make                                        # compila a versão legível
build/roguelike_step --all 7 '##.#@#..#'    # os dois resultados de uma vez
make test                                   # executa todos os testes
```) <lst-passo-comandos>

== Os cinco casos do enunciado

O @qua-oficiais mostra tudo o que `try_golf` imprimiu em 200 execuções de cada caso do enunciado. Os resultados são os
esperados, e o empate caiu para os dois lados.

#let oficiais = planilha("passo-casos.csv")
#let grades(texto) = grid(
  columns: texto.split().len(),
  gutter: 0.5em,
  ..texto.split().map(grade.with(lado: 0.45cm)),
)
#quadro(
  [A saída de `golf.cpp` nos casos do enunciado],
  ([Caso], ..range(oficiais.len()).map(n => [#(n + 1)])),
  (
    ([Direção no enunciado], oficiais.map(caso => caso.numpad)),
    ([Direção no telefone], oficiais.map(caso => caso.phone)),
    ([Entrada], oficiais.map(caso => grades(caso.before))),
    ([Saídas], oficiais.map(caso => grades(caso.after))),
  ),
  align: (x, _) => horizon + if x == 0 { left } else { center },
  fonte: [saída de `try_golf`],
) <qua-oficiais>

== Todos os casos

Com nove direções e 256 maneiras de dispor as paredes, há só #casos casos, e todos são testados. Deles, #empates são
empates e #parados deixam o jogador parado. O gabarito foi escrito de outra maneira, sem anel, para que não repita um erro
das soluções: ele escolhe as células de chão que formam o menor _ângulo_ com a direção pedida.

O comando `make golf` compila os próprios arquivos das soluções (`golf.s`, só em Linux x86-64), conta seus bytes e executa cada caso 200 vezes,
sempre no mesmo vetor. Os resultados vistos precisam ser exatamente os do gabarito: os dois de cada empate, e nenhum
outro. O lado mais raro de um empate sai ao menos 2 vezes em 9, de modo que a chance de 200 chamadas não o mostrarem é
desprezível.

O comando `make test` acrescenta os testes da versão legível, escritos com o GoogleTest.
Eles a comparam com o mesmo gabarito, em todos os casos e nos dois teclados, e verificam a leitura da entrada, que aceita
espaços a mais e recusa uma direção ou grade inválida.

#import "../../elementos.typ": *

= Execuções e testes <caverna-testes>

Os arquivos de teste ficam em `dungeon_dp/examples/`. O primeiro, `caverna1.txt`, está na @lst-execucao, e esta seção
mostra outros, cada um com a sua entrada e a sua saída. Para poupar espaço, o comando `paste` mostra
`resultado.txt` em uma só linha, com uma barra entre as células.

== Uma caverna para cada regra

As quatro primeiras cavernas estão no formato do enunciado, e cada uma é resolvida pelos três programas, que o `make` deixa
em `build/`. Na @lst-fim-no-meio, `F` está no meio da caverna. As poções acima e à esquerda dele não contam, pois de lá não
se volta.

#fixa[#execucao([`F` no meio da caverna], "caverna-fim-no-meio.txt") <lst-fim-no-meio>]

Na @lst-fim-abaixo, não há monstros, mas `F` está abaixo de `I`, e nenhum passo para cima ou para a esquerda o alcança.

#fixa[#execucao([`F` fora do alcance], "caverna-fim-abaixo.txt") <lst-fim-abaixo>]

Na @lst-zero, o caminho da poção passa por um monstro que deixa exatamente 0 PV, o que já é a morte. O outro monstro deixa
1 PV, e é por ele que o estudante sai.

#fixa[#execucao([Exatamente 0 PV no caminho], "caverna-zero.txt") <lst-zero>]

Na @lst-sem-inicio, não há `I`, e o caminho parte da melhor célula da borda, cujo valor conta. Partir da poção de +30
deixaria mais PV, mas ela não está na borda.

#fixa[#execucao([Uma caverna sem `I`], "caverna-sem-inicio.txt") <lst-sem-inicio>]

== Outras execuções do programa completo

O arquivo `small.txt` (@lst-rocha) tem rocha, que é um acréscimo nosso ao formato. Os dois programas em C++ a aceitam, e o
programa em C a recusa.

#fixa[#execucao([Uma caverna com rocha], "caverna-rocha.txt") <lst-rocha>]

O arquivo `impossible.txt` (@lst-impossivel) verifica que uma poção não ressuscita ninguém e que as duas regras de início
podem dar respostas diferentes. As suas tabelas estão na @fig-borda.

#execucao([Uma caverna impossível a partir de `I`, mas não da borda], "caverna-impossivel.txt") <lst-impossivel>

Na @lst-erro, estragamos uma célula do exemplo. O programa aponta a linha e a causa do erro, termina com o código 2 e não
mexe em `resultado.txt`.

#fixa[#execucao([Um arquivo inválido], "caverna-erro.txt") <lst-erro>]

Além do formato do enunciado, o leitor do programa completo, em `dungeon_dp/reader/`, aceita um título acima da primeira
linha, comentários, vírgula ou ponto e vírgula entre as células e arquivos em UTF-16. Nada nessa pasta é necessário para
acompanhar o método.

== Testes automáticos

O comando `make test` executa os testes da caverna, escritos com o GoogleTest. Cada regra do
problema tem o seu. Além disso, cada parte do código é comparada com outra, mais simples ou independente
(@qua-caverna-testes), em cavernas sorteadas com semente fixa. O caminho devolvido é percorrido de novo, passo a passo, e
precisa deixar os PV anunciados.

#quadro(
  [As comparações feitas pelos testes],
  ([O que é testado], [Com o que é comparado]),
  (
    ([A recorrência], [A força bruta, e uma tabela feita com a biblioteca Eigen]),
    ([O programa curto e o programa em C], [O completo: o mesmo caminho, nas duas regras de início]),
    ([A leitura rápida], [O leitor simples, inclusive em linhas estragadas de propósito]),
    ([Os arquivos com títulos e comentários], [A caverna sem eles; os estragados têm de ser recusados]),
    ([A opção `--min-hp`], [A recorrência: o mínimo basta, e 1 PV a menos, não]),
    ([O gerador], [A recorrência: há ou não solução, conforme o pedido]),
  ),
  fonte: [pasta `tests/dungeon_dp/`],
) <qua-caverna-testes>

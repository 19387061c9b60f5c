#import "../../elementos.typ": *
#import "numeros.typ": *

= A programação dinâmica <caverna-metodo>

A programação dinâmica resolve cada subproblema uma só vez e guarda sua resposta em uma tabela. Ela se aplica quando uma
solução ótima é feita de soluções ótimas de subproblemas, a _subestrutura ótima_, e quando esses subproblemas se repetem
@cormen. Aqui, todos os caminhos que passam por uma célula repetem a mesma pergunta: qual é o melhor modo de chegar até
ela? Todo o código desta seção está em `dungeon_dp/textbook.hpp`.

== Subproblema, recorrência e ordem

Sejam $L$ e $C$ os números de linhas e de colunas, $H$ os PV iniciais e $g(i, j)$ o valor da célula $(i, j)$. As células
`I` e `F` valem 0, e a rocha vale #morto, como um monstro a que ninguém sobrevive.

O *subproblema* $M(i, j)$ é o máximo de PV com que se pode estar vivo em $(i, j)$, ou #morto se ninguém chega vivo ali.
Só se entra em uma célula por baixo, pela direita ou começando nela. Seja $S(i, j) = H$ se o caminho pode começar em
$(i, j)$, e #morto caso contrário. Chamando de $A$ os PV da melhor chegada, a *recorrência* é

$
  A(i, j) & = max{M(i + 1, j), M(i, j + 1), S(i, j)}, \
  M(i, j) & = cases(A(i, j) + g(i, j) quad & "se" A(i, j) > 0 "e" A(i, j) + g(i, j) > 0",", -infinity & "caso contrário.")
$ <eq-recorrencia>

Os *casos base* são $M(L, j) = M(i, C) = -infinity$, fora da caverna, e a resposta é $M$ em `F`. A *ordem* vai da última
linha à primeira, cada uma da direita para a esquerda, de modo que as duas células consultadas já estão prontas.
Preferimos preencher a tabela assim, de baixo para cima, a usar recursão com memoização, porque a ordem é evidente, não
há pilha que possa estourar e, depois, será possível descartar as linhas já usadas.

A @lst-recorrencia é a @eq-recorrencia tal como está no programa: `best` é $M$, `arrival` é $A$, `hp_at_start` é $S$,
`gains` é $g$ e `dead` é #morto. A função `entry` lê uma tabela e devolve #morto fora dela, o que dá os casos base.

#listagem([O preenchimento da tabela], "/dungeon_dp/textbook.hpp", "inline Table best_table") <lst-recorrencia>

== As duas regras de início

O enunciado diz tanto que o estudante parte de `I` quanto que pode partir de qualquer célula da borda. As duas regras são
a mesma recorrência, com outro $S$. Se o arquivo tem um `I`, só ele é início. Se não tem, ou com a opção
`--start border`, são inícios todas as células da borda (as do contorno e as vizinhas de rocha), exceto `F`, e o valor
da célula inicial conta. Uma única passada considera todos os inícios.

#let tabela-dp = dado("caverna-tabela.txt").split("\n").filter(linha => "|" in linha).map(linha => {
  linha.split("|").at(1).split(regex("[ \[\]]+")).filter(celula => celula != "")
})
#let valores = dado("caverna-entrada.txt").split("\n").slice(2).map(str.split)
#let m(i, j) = tabela-dp.at(i).at(j).replace(regex("^[.X]$"), "−∞")
A @fig-tabela traz as duas tabelas de uma mesma caverna: em cada célula, $g$ em cima e $M$ embaixo, com um ponto
no lugar de #morto. Na da esquerda, por exemplo,
$M(2, 2) = max{#m(3, 2), #m(2, 3)} + #int(valores.at(2).at(2)) = #m(2, 2)$, e a célula é alcançada pela direita.

#let letra-maior = (("11px", "14px"),)
#figura(
  [A tabela e o melhor caminho, partindo de `I` (à esquerda) e da borda (à direita)],
  grid(columns: 2, gutter: 0.3cm, ..("caverna.svg", "caverna-borda.svg").map(nome => {
    desenho(nome, 7.8cm, trocas: letra-maior)
  })),
  fonte: [saída do programa, com a opção `--svg`],
) <fig-tabela>

== Por que basta guardar o máximo

A morte no meio do caminho parece ameaçar a subestrutura ótima, pois o caminho de maior soma pode ser fatal.
Chamemos de _viável_ o caminho que sai de um início permitido, com $H > 0$, e mantém os PV positivos em todas as células.

*Lema.* Se dois caminhos viáveis chegam à mesma célula com $a >= b$ PV, toda continuação viável do segundo é
viável para o primeiro e termina com pelo menos os mesmos PV.

#prova[
  A continuação só passa por células acima ou à esquerda, que nenhum dos dois visitou, e soma os mesmos valores a
  ambos. Após cada passo, com soma parcial $s$, temos $a + s >= b + s > 0$.
]

*Teorema.* A @eq-recorrencia dá o máximo de PV entre os caminhos viáveis que terminam em $(i, j)$, ou #morto se
não há nenhum.

#prova[
  Por indução na ordem de preenchimento. Se o valor calculado é finito, ele vem de um início ou, pela hipótese, de um
  caminho viável até uma vizinha, e a soma foi verificada positiva: logo, um caminho viável o atinge.
  Reciprocamente, tome um caminho viável até $(i, j)$. Se ele tem uma só célula, o termo $S$ o cobre. Senão, sem o
  último passo ele é um caminho viável até uma vizinha $v$, com no máximo $M(v)$ PV, pela hipótese. Pelo lema, o
  caminho que atinge $M(v)$ também sobrevive ao último passo, com pelo menos os mesmos PV. Portanto, nenhum caminho
  viável supera o valor calculado.
]

O essencial é testar a morte _em cada célula_. Quem só a testa em `F` deixa uma poção ressuscitar o estudante.

== A recuperação do caminho

A tabela dá os PV finais, e o caminho sai dela mesma, de `F` para trás (@lst-caminho). Em cada célula, $M - g$ devolve a
chegada $A$, e basta ver qual dos três termos do máximo é igual a ela. Se é o de baixo ou o da direita, passa-se a essa
vizinha; se é $S$, o caminho começou ali. Em um empate, qualquer escolha é ótima, e o programa prefere a célula de baixo,
depois o início e, por fim, a da direita.

#listagem([A volta de `F` até o início], "/dungeon_dp/textbook.hpp", "inline Solution solve") <lst-caminho>

== Estruturas de dados, tempo e espaço

A caverna e a tabela são duas matrizes de inteiros de 64 bits, e o caminho é um vetor de células. Há $L C$ subproblemas,
cada um resolvido em $O(1)$, e a volta tem menos de $L + C$ passos. O tempo é, portanto, $Theta(L C)$, o que é ótimo,
pois é preciso ler a entrada. O espaço também é $Theta(L C)$: 16 bytes por célula.

Com lados até $10^6$ e valores até $plus.minus 10^9$, nenhuma soma passa de cerca de $2 dot 10^15$. O #morto é
representado por $-2^61$, tão baixo que nenhuma poção o torna positivo e, ainda assim, somável a outro igual sem estouro.

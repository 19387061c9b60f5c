#import "../../elementos.typ": *
#import "numeros.typ": *

= A programação dinâmica <caverna-metodo>

A programação dinâmica resolve cada subproblema uma só vez e guarda sua resposta em uma tabela. Ela se aplica quando uma
solução ótima é feita de soluções ótimas de subproblemas, a _subestrutura ótima_, e quando esses subproblemas se repetem
@cormen. Aqui, todos os caminhos que passam por uma célula repetem a mesma pergunta: qual é o melhor modo de chegar até
ela? Todo o código desta seção está em `dungeon_dp/textbook.hpp`.

== Subproblema, recorrência e ordem

Sejam $L$ e $C$ os números de linhas e de colunas, $H$ os PV iniciais e $g(i, j)$ o valor da célula $(i, j)$. As células
`I` e `F` valem 0.

O *subproblema* $M(i, j)$ é o máximo de PV com que se pode estar vivo em $(i, j)$, ou #morto se ninguém chega vivo ali.
Só se entra em uma célula por baixo, pela direita ou começando nela. Seja $S(i, j) = H$ se o caminho pode começar em
$(i, j)$, e #morto caso contrário. Chamando de $A$ os PV da melhor chegada, a *recorrência* é

$
  A(i, j) & = max{M(i + 1, j), M(i, j + 1), S(i, j)}, \
  M(i, j) & = cases(A(i, j) + g(i, j) quad & "se" A(i, j) > 0 "e" A(i, j) + g(i, j) > 0",", -infinity & "caso contrário.")
$ <eq-recorrencia>

Os *casos base* são $M(L, j) = M(i, C) = -infinity$, fora da caverna, e a resposta é $M$ em `F`. A *ordem* vai da última
linha à primeira, cada uma da direita para a esquerda, de modo que as duas células consultadas já estão prontas.
Essa é a forma _bottom-up_ da programação dinâmica: não há recursão, e cada subproblema é resolvido antes dos que dependem
dele.

A @lst-recorrencia é a @eq-recorrencia tal como está no programa: `best` é $M$, `arrival` é $A$, `hp_at_start` é $S$,
`gains` é $g$ e `dead` é #morto. A função `entry` consulta uma tabela e devolve #morto fora dela, o que dá os casos base.

#listagem([O preenchimento da tabela], "/dungeon_dp/textbook.hpp", "inline Table best_table") <lst-recorrencia>

== A tabela do exemplo

#let valores = dado("caverna-entrada.txt").split("\n").slice(2).map(str.split)
#let m(i, j) = tabela-dp.at(i).at(j)
#let g(i, j) = calc.abs(int(valores.at(i).at(j)))
A @fig-tabela mostra `caverna1.txt` com $g$ no alto de cada célula e $M$ embaixo. O cálculo começa em `I`, com
$M(3, 4) = H = #m(3, 4)$. Na poção logo acima, só se chega por baixo, e $M(2, 4) = #m(3, 4) + #g(2, 4) = #m(2, 4)$. No
monstro ao lado de `F`, chega-se por baixo ou pela direita, e
$M(1, 1) = max{#m(2, 1), #m(1, 2)} - #g(1, 1) = #m(1, 1)$. A resposta é $M(1, 0) = #m(1, 0)$ PV.

#let desenho-da-caverna = desenho.with(trocas: (("11px", "14px"),))
#let fonte-svg = [saída do programa completo, com a opção `--svg`]
#fixa[#figura(
  [A tabela e o melhor caminho de `caverna1.txt`],
  desenho-da-caverna("caverna.svg", 7.5cm),
  fonte: fonte-svg,
) <fig-tabela>]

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

O essencial é testar a morte _em cada célula_. Quem só a testa em `F` deixa uma poção ressuscitar o estudante. Na
@fig-borda, à esquerda, há caminhos que terminariam com PV positivos, mas em todos ele morre antes das poções. O ponto
representa #morto, e a resposta é `impossível`.

#fixa[#figura(
  [A tabela de `impossible.txt`, partindo de `I` (à esquerda) e da borda (à direita)],
  grid(
    columns: 2,
    gutter: 1cm,
    desenho-da-caverna("caverna-impossivel.svg", 6.1cm),
    desenho-da-caverna("caverna-borda.svg", 6.1cm),
  ),
  fonte: fonte-svg,
) <fig-borda>]

== As duas regras de início

O enunciado diz tanto que o estudante parte de `I` quanto que pode partir de qualquer célula da borda. As duas regras usam
a mesma recorrência, e só $S$ muda. Se o arquivo tem um `I`, só ele é início. Se não tem, ou com a opção
`--start border`, todas as células da borda são inícios, exceto `F`, e o valor da célula inicial conta. Uma única tabela
considera todos os inícios de uma vez, como na @fig-borda, à direita.

== A recuperação do caminho

A tabela dá os PV finais, e o caminho sai dela mesma, de `F` para trás (@lst-caminho). Em cada célula, $M - g$ devolve a
chegada $A$, e basta ver qual dos três termos do máximo é igual a ela. Se é o de baixo ou o da direita, passa-se a essa
vizinha; se é $S$, o caminho começou ali. Em um empate, qualquer escolha é ótima, e o programa prefere a célula de baixo,
depois o início e, por fim, a da direita. No exemplo, a chegada a $(1, 1)$ é $#m(1, 1) + #g(1, 1) = #m(2, 1)$, que é
$M(2, 1)$: o caminho veio de baixo.

#fixa[#listagem([A volta de `F` até o início], "/dungeon_dp/textbook.hpp", "inline Solution solve") <lst-caminho>]

== Estruturas de dados

A @lst-estruturas traz os tipos do programa curto. Uma `Cell` é um par de linha e coluna. Uma `Table` é uma matriz de
inteiros de 64 bits, alocada dinamicamente, e há duas: `gains`, com os valores das células, e `best`, a tabela da
programação dinâmica. A `Cave` junta tudo o que foi lido do arquivo, e a `Solution` guarda os PV finais e o caminho, que é
um vetor de células.

#let tipos = do-fonte("/dungeon_dp/textbook.hpp", linhas => {
  linhas.join("\n").matches(regex("(?m)^using \w+ =.*|^struct (?s:.*?)^\};")).map(achado => achado.text).join("\n")
})
#figura(
  [As estruturas de dados],
  caixa(tipos, lang: "cpp", numerada: true),
  fonte: `dungeon_dp/textbook.hpp`,
  tipo: raw,
) <lst-estruturas>

Aceitamos valores de até $plus.minus 10^9$, e por isso as somas têm 64 bits. O #morto é representado por $-2^61$, tão
baixo que nenhuma poção o torna positivo. No programa em C, cada matriz é um único vetor alocado dinamicamente, em que a
célula $(i, j)$ fica na posição $i C + j$, e a morte é representada por 0.

== Tempo e espaço <caverna-custo>

Há $L C$ subproblemas, cada um resolvido em $O(1)$, e a volta de `F` tem menos de $L + C$ passos. O tempo é, portanto,
$Theta(L C)$, o que é ótimo, pois é preciso ler a entrada. O espaço também é $Theta(L C)$: as duas matrizes ocupam 16
bytes por célula.

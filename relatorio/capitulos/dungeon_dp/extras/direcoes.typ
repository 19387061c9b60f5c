#import "../../../elementos.typ": *
#import "../numeros.typ": *

== Extra 2: como a programação dinâmica permitiria as quatro direções

Com duas direções, nunca se volta a uma célula, e isso dá a ordem de preenchimento. Com quatro, $M(i, j)$ dependeria de
vizinhas que dependem dele. A solução é *acrescentar ao estado algo que cresça a cada passo*, o que devolve a ordem.
Mantendo a regra de que o caminho não repete células, acrescentamos o conjunto das células visitadas.

*Estado.* $Q(c, V)$ é o máximo de PV com que se pode estar vivo na célula $c$, tendo visitado exatamente as células do
conjunto $V$, que inclui $c$. Se isso é impossível, vale #morto.

*Recorrência.* O caso base é $Q(#`I`, {#`I`}) = H$. Nos outros estados, o último passo veio de uma das quatro vizinhas
$d$ de $c$, que tem de estar em $V$ e não pode ser `F`:

$ Q(c, V) = g(c) + max_d Q(d, V - {c}), $ <eq-quatro>

#par(first-line-indent: 0pt)[
  ou #morto, se não há essa vizinha ou se a soma não é positiva. Cada estado só depende de conjuntos com uma célula a
  menos, e por isso a tabela é preenchida em ordem crescente do tamanho de $V$. A resposta é o maior $Q(#`F`, V)$, e o
  caminho é recuperado de trás para a frente, como antes.
]

*Exemplo.* Na caverna da @fig-quatro, com $H = 10$, andar só para cima e para a esquerda deixa 15 PV. A @tab-quatro traz
os estados com o estudante vivo, a partir do caso base; em $m$, ele morre. Com quatro direções, o melhor caminho é `I`, $r$, $q$,
$p$, `F`, que deixa 20 PV. O exemplo mostra também por que um número por célula já não basta: a melhor chegada a $r$ tem
20 PV, mas não tem para onde seguir, e o melhor caminho passa por $r$ com apenas 18.

#let caverna(..celulas) = table(columns: (1.2cm,) * 3, rows: 0.62cm, align: center + horizon, stroke: 0.5pt, ..celulas)
#figura(
  [Uma caverna, os nomes das células e o melhor caminho em quatro direções],
  grid(
    columns: 3,
    gutter: 1cm,
    caverna(`F`, [+5], [−3], [−20], `I`, [+8]),
    caverna(`F`, $p$, $q$, $m$, `I`, $r$),
    caverna(`F`, [←], [←], [], [→], [↑]),
  ),
) <fig-quatro>

#let (I, F) = (`I`, `F`)
#tabela(
  [Os estados do exemplo com quatro direções, na ordem de preenchimento],
  ([Tamanho de $V$], [Primeiro passo para cima], [Primeiro passo para a direita]),
  (
    ([2], $Q(p, {#I, p}) = 10 + 5 = 15$, $Q(r, {#I, r}) = 10 + 8 = 18$),
    ([3], $Q(q, {#I, p, q}) = 15 - 3 = 12$, $Q(q, {#I, r, q}) = 18 - 3 = 15$),
    ([3], $Q(#F, {#I, p, #F}) = 15 + 0 = 15$, []),
    ([4], $Q(r, {#I, p, q, r}) = 12 + 8 = 20$, $Q(p, {#I, r, q, p}) = 15 + 5 = 20$),
    ([5], [], $Q(#F, {#I, r, q, p, #F}) = 20 + 0 = bold(20)$),
  ),
  align: (center, left, left),
) <tab-quatro>

*Custo.* Com $n = L C$ células, há até $n dot 2^n$ estados, cada um resolvido em $O(1)$. O tempo e o espaço são
$O(n dot 2^n)$, o que só serve para cavernas de umas 20 células. E não se deve esperar um algoritmo polinomial. Dado um
grafo de grade com $k$ vértices, dois deles marcados, ponha `I` e `F` nesses dois, uma poção de $+1$ nos outros e monstros
invencíveis nas células restantes. O estudante sai com $H + k - 2$ PV se, e somente se, há um caminho hamiltoniano de `I`
a `F`. Como decidir isso é NP-completo @itai, essa versão da caverna é NP-difícil.

*Se fosse permitido voltar*, com monstros e poções que reaparecem, ir e vir entre duas poções daria PV sem fim, e seria
preciso limitar o caminho a $K$ passos. Bastaria então acrescentar ao estado o número $t$ de passos dados:
$Q_t (c) = g(c) + max_d Q_(t-1) (d)$, com o mesmo teste de morte. O tempo seria $Theta(K L C)$, como no algoritmo de
Bellman-Ford @cormen.

#import "../../elementos.typ": *

= Extensões <caverna-extensoes>

O programa completo traz um gerador de cavernas e uma opção própria. Discutimos também o que mudaria se o estudante
pudesse andar nas quatro direções.

== O gerador de cavernas

O subcomando `generate` recebe o tamanho, os PV, as proporções de monstros, poções e rocha, suas
forças, as posições de `I` e `F` e uma semente (@lst-gerador). Para garantir que haja solução, ele sorteia um
caminho de `I` a `F`, tira dele a rocha e enfraquece seus monstros apenas o necessário; para garantir que não
haja, fecha com rocha as duas células que levam a `F`. Só uma linha fica na memória.

#execucao([Uma caverna gerada], "gerador.txt") <lst-gerador>

== Opção própria: o mínimo de PV para sair

A opção `--min-hp` calcula com quantos PV, no mínimo, é preciso começar. Em vez de uma busca binária sobre $H$,
usamos uma segunda programação dinâmica, no sentido oposto. Seja $N(i, j)$ o mínimo de PV com que se pode entrar
em $(i, j)$ e ainda chegar vivo a `F`. Então $N = 1$ em `F`, $N = +infinity$ fora da caverna e, nas demais células,

$ N(i, j) = max{1, min{N(i - 1, j), N(i, j - 1)} - g(i, j)}. $

A resposta é o menor $N$ entre os inícios, também em tempo $Theta(L C)$. Na @lst-minimo, uma caverna impossível
passa a ter saída.

#execucao([Uma caverna impossível e o mínimo de PV], "caverna-impossivel.txt", "caverna-minimo.txt") <lst-minimo>

== E com quatro direções?

A recorrência funciona porque os movimentos formam um grafo _acíclico_, o que dá uma ordem de cálculo e impede
que uma célula seja visitada duas vezes. Com quatro direções, $M(i, j)$ dependeria de vizinhas que dependem dele,
e é preciso decidir o que acontece ao voltar a uma célula.

*Se monstros e poções reaparecem*, o lema continua válido, mas a ordem some. Duas células vizinhas de soma
positiva, em que se consiga ir e voltar vivo, dão PV ilimitados, como um ciclo negativo em um problema de caminho
mínimo @cormen, e o máximo pode nem existir. A programação dinâmica sobrevive se houver um limite de $K$ passos:
o subproblema $M_k (i, j)$, com $k$ passos, só depende de $M_(k-1)$, e o custo é $O(K L C)$, como no algoritmo de
Bellman-Ford. Sem poções, voltar nunca ajuda, e o algoritmo de #cite(<dijkstra>, form: "prose") resolve.

*Se é proibido repetir células*, o lema falha, porque o passado restringe o futuro. Na @fig-contra, em que o cinza é rocha, o melhor
caminho até a célula marcada passa antes pelas outras duas poções e fica sem saída; o melhor caminho até `F` passa
por ela logo no primeiro passo, com menos PV. Não há subestrutura ótima.

#let contraexemplo(..celulas) = table(
  columns: (1.25cm,) * 3,
  rows: 0.62cm,
  align: center + horizon,
  stroke: 0.5pt,
  fill: (x, y) => if (x, y) == (0, 1) { luma(110) } else if (x, y) == (2, 1) { rgb("#ffe9a8") },
  ..celulas
)
#figura(
  [O melhor caminho até a célula marcada (à esquerda) e até `F` (à direita)],
  grid(
    columns: 2,
    gutter: 1.5cm,
    contraexemplo(`F`, [+5 →], [+5 ↓], [], [`I` ↑], [+5]),
    contraexemplo(`F`, [← +5], [← +5], [], [`I` →], [+5 ↑]),
  ),
) <fig-contra>

O estado teria de incluir o conjunto das células visitadas, o que leva a $O(n dot 2^n)$ subproblemas para $n$
células livres. E não se deve esperar nada polinomial: dado um grafo de grade com dois vértices marcados, ponha `I`
e `F` neles, uma poção de $+1$ nos outros e rocha no resto. O estudante sai com $H + n - 2$ PV se, e somente se, há
um caminho hamiltoniano de `I` a `F`. Como decidir isso em grafos de grade é um problema NP-completo @itai, essa
versão da caverna é NP-difícil. Se for permitido voltar, mas cada poção valer uma só vez, o estado também precisa
lembrar quais foram bebidas, e a tabela cresce exponencialmente com o número delas.

#import "../elementos.typ": *
#import "../grafico.typ": grafico

#let medidas = planilha("cave.csv")
#let maior = medidas.last()
#let morto = $-infinity$

= A caverna <cap-caverna>

== Subproblema, recorrência e ordem

A caverna tem $L$ linhas e $C$ colunas, contadas a partir de 0 no canto superior esquerdo. O estudante começa
com $H$ pontos de vida (PV), anda só para cima ou para a esquerda e, ao entrar na célula $(i, j)$, soma
$g(i, j)$ aos seus PV. Se em algum momento ficar com 0 ou menos, morre. Queremos o caminho até a saída `F` que
deixa mais PV. As células `I` e `F` valem 0, e a rocha vale #morto.

O *subproblema* $M(i, j)$ é o máximo de PV com que se pode estar vivo em $(i, j)$, ou #morto se ninguém chega
vivo ali. Só se entra em uma célula por baixo, pela direita ou começando nela. Seja $S(i, j) = H$ se o caminho
pode começar em $(i, j)$ e $H > 0$, e #morto caso contrário. A *recorrência* é

$
  A(i, j) & = max{M(i + 1, j), M(i, j + 1), S(i, j)}, \
  M(i, j) & = cases(A(i, j) + g(i, j) & "se essa soma é positiva,", -infinity & "caso contrário.")
$ <eq-recorrencia>

Os *casos base* são $M(L, j) = M(i, C) = -infinity$, fora da caverna, e a resposta é $M$ em `F`. A *ordem* vai
da última linha à primeira, cada uma da direita para a esquerda, de modo que as duas células consultadas já
estão prontas. A @lst-recorrencia é a recorrência tal como está no programa.

#listagem([Uma linha da tabela], "/dungeon_dp/recurrence.hpp", "inline void climb_row") <lst-recorrencia>

== Por que basta guardar o máximo

A morte no meio do caminho parece ameaçar a subestrutura ótima, pois o caminho de maior soma pode ser fatal.
Chamemos de _viável_ o caminho que sai de um início permitido e mantém os PV positivos em todas as células.

*Lema.* Se dois caminhos viáveis chegam à mesma célula com $a >= b$ PV, toda continuação viável do segundo é
viável para o primeiro e termina com pelo menos os mesmos PV. _Prova._ A continuação só passa por células
acima ou à esquerda, que nenhum dos dois visitou, e soma os mesmos valores a ambos. Após cada passo, com soma
parcial $s$, temos $a + s >= b + s > 0$. #h(1fr) $square$

*Teorema.* A @eq-recorrencia dá o máximo de PV entre os caminhos viáveis que terminam em $(i, j)$, ou #morto se
não há nenhum. _Prova._ Por indução na ordem de preenchimento. Se o valor calculado é finito, ele vem de um
início ou, pela hipótese, de um caminho viável até uma vizinha, e a soma foi verificada positiva: logo, um
caminho viável o atinge. Reciprocamente, tome um caminho viável até $(i, j)$. Se ele tem uma só célula, o termo
$S$ o cobre. Senão, sem o último passo ele é um caminho viável até uma vizinha $v$, com no máximo $M(v)$ PV, pela
hipótese. Pelo lema, o caminho que atinge $M(v)$ também sobrevive ao último passo, com pelo menos os mesmos PV.
Portanto, nenhum caminho viável supera o valor calculado. #h(1fr) $square$

O essencial é testar a morte _em cada célula_. Quem só a testa em `F` deixa uma poção ressuscitar o estudante.

== As duas regras de início

O enunciado diz tanto que o estudante parte de `I` quanto que pode partir de qualquer célula da borda. As duas
regras são a mesma recorrência, com outro $S$. Se o arquivo tem um `I`, só ele é início. Se não tem, ou com a
opção `--start border`, são inícios todas as células da borda (as do contorno e as vizinhas de rocha), exceto
`F`, e o valor da célula inicial conta. Uma única passada considera todos os inícios, e o programa informa qual
regra usou.

#let tabela-dp = dado("caverna-tabela.txt").split("\n").filter(linha => "|" in linha).map(linha => {
  linha.split("|").at(1).split(regex("[ \[\]]+")).filter(celula => celula != "")
})
#let valores = dado("caverna-entrada.txt").split("\n").slice(2).map(str.split)
#let m(i, j) = tabela-dp.at(i).at(j).replace(regex("^[.X]$"), "−∞")
A @fig-tabela traz as duas tabelas de uma mesma caverna: em cada célula, $g$ em cima e $M$ embaixo, com um ponto
no lugar de #morto. Na da esquerda, por exemplo,
$M(2, 2) = max{#m(3, 2), #m(2, 3)} + #int(valores.at(2).at(2)) = #m(2, 2)$, e a célula é alcançada pela direita.

#figura(
  [A tabela e o melhor caminho, partindo de `I` (à esquerda) e da borda (à direita)],
  grid(columns: 2, gutter: 0.5cm, desenho("caverna.svg", width: 7.7cm), desenho("caverna-borda.svg", width: 7.7cm)),
  fonte: `dungeon_dp --svg`,
) <fig-tabela>

== Estruturas de dados, tempo e espaço

A tabela inteira nunca é guardada. Cada linha só depende da de baixo, e por isso basta um vetor de $C$ inteiros
de 64 bits, reescrito a cada linha. Para refazer o caminho, guarda-se _um bit por célula_, que diz se ela foi
alcançada pela direita ou por baixo; seguem-se os bits de `F` até o início. Na regra da borda, um segundo vetor
lembra onde começou o caminho de cada coluna. A caverna tampouco fica na memória: o arquivo é lido em blocos, de
trás para a frente, na ordem de que a recorrência precisa.

Cada célula custa $O(1)$, e o tempo é $Theta(L C)$, o que é ótimo, pois é preciso ler a entrada. O espaço é de
$L C$ bits mais $O(L + C)$ palavras. Com lados até $10^6$ e valores até $plus.minus 10^9$, nenhuma soma passa de
cerca de $2 dot 10^15$, e não há estouro. Quase todo o tempo vai na conversão de texto em números; onde há
instruções AVX2, ela examina 64 bytes por vez, e qualquer linha incomum fica para o leitor simples.

== Execuções

A entrada traz $L$, $C$ e $H$ na primeira linha e, depois, as linhas da caverna, com `X` para rocha. A saída é o
arquivo `resultado.txt`, com uma célula do caminho por linha. A @lst-execucao mostra a caverna da @fig-tabela sob
as duas regras. Um arquivo inválido recebe a linha e a causa do erro, e o resultado anterior é preservado.

#execucao([Entrada e saída], "caverna-entrada.txt", "caverna-borda.txt", colunas: (1fr, 1.7fr)) <lst-execucao>

== Tempo e memória medidos

A solução de referência lê com `fscanf` e guarda tabelas completas de `int`; `wc -l`, que só conta as linhas do
arquivo, indica o piso. As cavernas são quadradas, com metade das células nulas, e vale a mais rápida de várias
execuções. Na @fig-medidas, passado o custo fixo de iniciar o processo, a inclinação 1 confirma o tempo linear.
Com #num(maior.side) × #num(maior.side) células, o programa leva #num(maior.ours_ms) ms e ocupa
#num(maior.ours_mb, casas: 1) MB: é *#num(maior.time_ratio) vezes mais rápido* que a referência e usa
*#num(maior.memory_ratio) vezes menos memória*.

#let serie(coluna) = medidas.map(linha => (float(linha.cells), float(linha.at(coluna))))
#figura(
  [Tempo e pico de memória em função do tamanho, em escala logarítmica],
  grid(
    columns: 2,
    grafico([células], [tempo (ms)], (
      "Nosso": serie("ours_ms"), "Referência": serie("baseline_ms"), "wc -l": serie("wc_ms"),
    )),
    grafico([células], [memória (MB)], ("Nosso": serie("ours_mb"), "Referência": serie("baseline_mb"))),
  ),
  fonte: `make bench`,
) <fig-medidas>

== O gerador de cavernas

O comando `dungeon_dp generate` recebe o tamanho, os PV, as proporções de monstros, poções e rocha, suas
forças, as posições de `I` e `F` e uma semente (@lst-gerador). Para garantir que haja solução, ele sorteia um
caminho de `I` a `F`, tira dele a rocha e enfraquece seus monstros apenas o necessário; para garantir que não
haja, fecha com rocha as duas células que levam a `F`. Só uma linha fica na memória.

#execucao([Uma caverna gerada], "gerador.txt") <lst-gerador>

== Opção própria: o mínimo de PV para sair

A opção `--min-hp` calcula com quantos PV, no mínimo, é preciso começar. Em vez de uma busca binária sobre $H$,
usamos uma segunda programação dinâmica, no sentido oposto. Seja $N(i, j)$ o mínimo de PV com que se pode entrar
em $(i, j)$ e ainda chegar vivo a `F`. Então $N = 1$ em `F`, $N = +infinity$ fora da caverna, e

$ N(i, j) = max{1, min{N(i - 1, j), N(i, j - 1)} - g(i, j)}. $

A resposta é o menor $N$ entre os inícios, também em tempo $Theta(L C)$. Na @lst-minimo, uma caverna impossível
passa a ter saída.

#execucao([Uma caverna impossível e o mínimo de PV], "caverna-impossivel.txt") <lst-minimo>

== E com quatro direções?

A recorrência funciona porque os movimentos formam um grafo _acíclico_, o que dá uma ordem de cálculo e impede
que uma célula seja visitada duas vezes. Com quatro direções, $M(i, j)$ dependeria de vizinhas que dependem dele,
e é preciso decidir o que acontece ao voltar a uma célula.

*Se monstros e poções reaparecem*, o lema continua válido, mas a ordem some. Duas células vizinhas de soma
positiva, em que se consiga ir e voltar vivo, dão PV ilimitados, como um ciclo negativo em um problema de caminho
mínimo (NetworkX Developers, 2022), e o máximo pode nem existir. A programação dinâmica sobrevive se houver um limite de $K$ passos:
o subproblema $M_k (i, j)$, com $k$ passos, só depende de $M_(k-1)$, e o custo é $O(K L C)$, como no algoritmo de
Bellman-Ford. Sem poções, voltar nunca ajuda, e o algoritmo de Dijkstra resolve.

*Se é proibido repetir células*, o lema falha, porque o passado restringe o futuro. Na @fig-contra, o melhor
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
um caminho hamiltoniano de `I` a `F`. Como decidir isso em grafos de grade é um problema NP-completo conhecido, essa
versão da caverna é NP-difícil. Se for permitido voltar, mas cada poção valer uma só vez, o estado também precisa
lembrar quais foram bebidas, e a tabela cresce exponencialmente com o número delas.

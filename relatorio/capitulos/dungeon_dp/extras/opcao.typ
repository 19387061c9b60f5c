#import "../../../elementos.typ": *

== Extra 3: uma opção própria, o mínimo de PV para sair

*Especificação.* Com a opção `--min-hp`, o programa completo ignora os PV do arquivo, informa com quantos, no mínimo, é
preciso começar para chegar vivo a `F` e grava o melhor caminho para esse valor.

*Implementação.* Usamos uma segunda programação dinâmica, no sentido oposto. Seja $N(i, j)$ o mínimo de PV com que se pode
entrar em $(i, j)$ e ainda chegar vivo a `F`. Então $N = 1$ em `F`, $N = +infinity$ fora da caverna e, nas demais células,

$ N(i, j) = max{1, min{N(i - 1, j), N(i, j - 1)} - g(i, j)}. $

A resposta é o menor $N$ entre os inícios. O cálculo vai da primeira linha à última, em tempo $Theta(L C)$ e com um só
vetor. O código está em `dungeon_dp/large/least_hp.cpp`.

*Resultados.* Na @lst-minimo, 1 PV basta para `caverna1.txt`, pois a poção vem antes dos monstros. A caverna da
@fig-borda, impossível com 20 PV, passa a ter solução com 26: sobra 1 depois do monstro de −25, e dali em diante não há
monstros.

#execucao([O mínimo de PV em duas cavernas], "caverna-minimo.txt") <lst-minimo>

*Outros acréscimos.* As opções `--show`, `--table` e `--svg` desenham a caverna, a tabela e o caminho. Os dois programas
em C++ aceitam ainda células de _rocha_, escritas `X` ou `#`, que não existem no formato do enunciado. Não se entra na
rocha, e as células ao lado dela contam como borda. Na recorrência, basta dar a ela o valor $-infinity$.

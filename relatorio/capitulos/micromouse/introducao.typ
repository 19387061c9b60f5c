#import "../../elementos.typ": *

No problema do _micromouse_, um programa conduz um rato por um labirinto em grade, com paredes entre as células. O rato
não conhece o tamanho do labirinto, sua posição, sua direção nem o objetivo. A dificuldade está em decidir com pouca
informação, pois cada parede só é descoberta quando se paga por isso.

Escrevemos dois ratos. O _rato curto_ só usa buscas em largura, e foi feito para ser lido. O _rato completo_ segue o mesmo
plano, com refinamentos que baixam o custo em mais alguns por cento na amostra padrão, e é o que vai ao juiz. A @rato-medida define como os avaliamos,
a @rato-curto explica o curto, e a @rato-resultados traz as medidas dos dois. A @rato-completo resume os refinamentos, e a
@rato-testes, os testes.

== O problema

O programa conversa com um juiz: imprime um comando do @qua-custos, lê um inteiro e assim cumpre três etapas, do início
ao objetivo, de volta ao início e de novo ao objetivo. Um sensor com defeito responde −1. Na terceira etapa, nenhum dos
dois funciona, e todo custo conta em dobro. A _pontuação_ é a soma dos custos e das multas, e vence a menor. Em caso
de empate, vence o programa que gasta menos tempo de processador.

#quadro(
  [Comandos e custos],
  ([Comando], [Ação], [Custo], [Multa ao bater], [Resposta]),
  (
    ([`l`, `r`], [gira 90°], [1], [--], [sem significado]),
    (`w`, [anda 1 célula], [1], [0], [0 parede, 1 andou, 2 objetivo]),
    ([`j`, `R`, `s`], [corre 2, 3 ou 4 células], [1], [3, 4 ou 5], [células percorridas]),
    (`c`, [sente as quatro paredes], [3], [--], [um bit por lado livre]),
    (`d`, [lê a distância ao objetivo], [3], [--], [distância de Manhattan]),
  ),
  align: (left, left, center, center, left),
  fonte: "enunciado do problema",
) <qua-custos>

== Como compilar e executar

O juiz recebe um único fonte, que só usa a biblioteca padrão: `micromouse.cpp`, que reúne os de `micromouse/agent/`, ou
`micromouse_short.cpp`, que reúne os de `micromouse/short/`. Para jogar fora dele, bastam um compilador de C++20 e o GNU Make, no Linux, no macOS ou no WSL. Os comandos da @lst-rato-comandos são dados na
pasta que contém o `Makefile`; o último grava uma página que reproduz a partida no navegador. O código, seus comentários
e suas mensagens estão em inglês.

#comandos([Como compilar, testar e jogar], ```
make                # compila os dois ratos e o árbitro em build/
make run            # cada rato joga um labirinto pequeno
make test           # executa os testes
make bench-mouse    # refaz as medidas principais, em poucos minutos
build/referee play micromouse/examples/contest.txt --replay build/jogo.html
```) <lst-rato-comandos>

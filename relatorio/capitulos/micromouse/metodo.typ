#import "../../elementos.typ": *

= Método <rato-metodo>

Duas consequências do @qua-custos orientam o projeto. Andar contra uma parede custa só 1, de modo que `w` já é um sensor,
e mais barato do que `c`, que o rato não usa. Uma reta de quatro células custa o mesmo que um giro; logo, o
melhor caminho não é o mais curto. A @lst-etapa mostra o laço da primeira etapa: ler a distância, se valer a pena,
escolher uma parede e testá-la.

#listagem([A primeira etapa], "/micromouse/agent/agent.cpp", "void Agent::find_goal") <lst-etapa>

== O que o rato sabe e no que acredita

O rato adota coordenadas próprias, com origem no início, e guarda o que é certo em um mapa que cresce para
qualquer lado: as células _alcançadas_ e, de cada parede, se é desconhecida, aberta ou fechada. Sobre o resto, ele
mantém três crenças.

*Onde está o objetivo.* Uma leitura de `d` deixa como _candidatas_ as células de um losango, e cada nova
leitura elimina as que não combinam com ela. A cada célula, o rato estima quanto erra de rumo por não saber
qual é a candidata certa, e lê de novo quando esse erro acumulado paga a leitura.

*Onde o labirinto acaba.* Cada lado do retângulo que envolve as células alcançadas tem uma chance $b$ de o labirinto
continuar além dele. Uma batida nesse lado a reduz, pela regra de Bayes, e um passo para fora recomeça a conta no novo
lado.

*Que paredes estão abertas.* Dezoito indícios $x_i$ descrevem a vizinhança de uma parede: quantos outros lados da célula
estão fechados, a reta que leva até ela, se ela fecharia um ciclo. Cada um de oito _tipos_ de labirinto, como o sinuoso
e o de competição, tem uma regressão logística, com pesos $w_(k i)$. Se $pi_k$ é a chance de o labirinto ser do tipo
$k$, a de uma parede interna estar aberta é

$ p = sum_k pi_k / (1 + exp(-z_k)), quad "com" quad z_k = h_k + sum_i w_(k i) x_i. $

A parcela $h_k$ só não é zero no último tipo, o dos labirintos regulares: é uma segunda regressão, que começa em zero e
aprende durante a partida, com a linha, a coluna e a direção de cada parede. Assim, depois de vinte paredes seguidas do
mesmo lado, o rato espera a vigésima primeira. A cada parede testada, $pi_k$ é atualizado pela regra de Bayes, com um
piso que impede que um tipo seja descartado de vez.

== Que parede testar

O _campo_ dá a cada célula não alcançada sua distância até a candidata mais próxima, por um caminho que só passa por
células não alcançadas. Um passo reto vale 1, e um na diagonal, $sqrt(2)$; em um labirinto regular, o eixo mais aberto
fica mais barato, e cruzar um lado em que $b$ é baixo custa um acréscimo. Uma região cercada pelo mapa e sem candidatas
fica a uma distância infinita. Sem leitura de `d`, o campo vale zero em toda parte.

Cada parede desconhecida entre uma célula alcançada e uma nova, de campo finito, recebe a nota

$ underbrace(ln(1 + t slash W) + alpha t, "viagem") + underbrace(beta g + gamma ln(1 + g slash 4), "distância")
  + underbrace(H - delta ln p - epsilon ln b, "parede"). $

O rato testa a de menor nota, e o @qua-simbolos define os símbolos. Os logaritmos vêm de uma regra para procurar um
objeto em várias caixas: abre-se primeiro a de menor razão entre o custo e a chance. Como essa chance não é conhecida,
os pesos são ajustados em partidas, um por tipo de labirinto, e o rato usa sua média, ponderada por $pi_k$.

#quadro(
  [Os símbolos da nota],
  ([Símbolo], [Significado], [Em `tuning.hpp`]),
  (
    ($t$, [Movimentos até ficar de frente para a parede; um giro tem peso ajustado], `turn`),
    ($W$, [Trabalho de explorar atrás de uma parede qualquer], `work`),
    ($alpha$, [Peso de cada movimento], `travel`),
    ($g$, [Campo atrás da parede, menos o menor campo atrás de todas elas], [--]),
    ([$beta$, $gamma$], [Pesos de $g$ e de seu logaritmo], [`distance`, `gap`]),
    ($H$, [Soma ponderada de quantas células alcançadas tocam a nova e de a célula de partida já ter duas saídas, deslocada
      para não ser negativa], [`hugging`, `forking`]),
    ($delta$, [Peso da dúvida de que a parede esteja aberta], `doubt`),
    ($epsilon$, [Peso da dúvida de que o labirinto continue. O termo só conta na borda do retângulo, e não se todas as
      candidatas estão além dela], `outer_doubt`),
  ),
  columns: (auto, 1fr, auto),
  fonte: `micromouse/agent/plan/rating.cpp`,
) <qua-simbolos>

Os valores de $t$ vêm do algoritmo de #cite(<dijkstra>, form: "prose"), a partir do rato. Como a distância e a parede nunca
dão parcelas negativas, a busca para assim que a viagem, sozinha, supera a melhor nota. A @fig-decisao mostra uma
decisão, e a @tab-decisao, suas contas. Resta uma só candidata. A parede B está bem à frente do rato e é a de maior
chance de estar aberta, mas leva para longe dela; vence A, que custa mais viagem e tem o menor campo.

#figura(
  [O que o rato acredita em um momento da primeira etapa],
  desenho("decisao.svg", 10.2cm, trocas: (
    (">mouse", ">rato"),
    (">candidate", ">candidata"),
    (">reached", ">alcançada"),
    (">field", ">campo"),
    (">enclosed", ">cercada"),
    (">wall hit", ">batida"),
    (">chosen", ">escolhida"),
  )),
  fonte: [saída de `mouse_lab draw`],
) <fig-decisao>

#tabela(
  [As quatro paredes de menor nota nesse momento],
  ([Opção], [Campo], [Chance de abrir], [Viagem], [Distância], [Parede], [Nota]),
  planilha("decisao.csv").map(p => (
    p.option,
    num(p.field, casas: 1),
    ..(p.chance_open, p.travel, p.distance, p.wall, p.rating).map(num.with(casas: 2)),
  )),
  fonte: [saída de `mouse_lab draw`],
) <tab-decisao>

== A volta e a corrida final

Nas outras etapas o alvo é conhecido, e o rato segue o caminho mais barato em giros e movimentos. Esse caminho pode contar
com uma parede desconhecida, pagando um _pedágio_: proporcional a $(1 - p) slash p$ entre duas células alcançadas, e
fixo se uma delas é nova. Em labirintos sem ciclos o pedágio é proibitivo; nos outros, compra atalhos. Ele sobe com as
batidas da etapa, e é maior na última, em que nada do que se aprende será usado de novo.

Em todas as etapas, uma pequena programação dinâmica corta cada reta nos movimentos de menor custo esperado, pesando a
multa de bater correndo. As constantes são ajustadas por `mouse_lab tune`, que só usa labirintos gerados, com sementes
distintas das medidas aqui. A @fig-jogo mostra uma partida inteira.

#figura(
  [Uma partida em um labirinto de competição, de S a G],
  desenho("jogo.svg", 13cm, trocas: (
    ("font-size='12'", "font-size='14'"),
    ("Score ", "Pontuação "),
    (", bound ", ", limite "),
    (regex(", ratio (\d+)\."), achado => ", razão " + achado.captures.first() + ","),
    ("micromouse in ", ""),
    ("Leg 1, to the goal", "Etapa 1, ida"),
    ("Leg 2, back", "Etapa 2, volta"),
    ("Leg 3, doubled", "Etapa 3, em dobro"),
    ("wall found", "parede achada"),
    ("not found", "não achada"),
    (">bump", ">batida"),
    ("walls read", "leitura de c"),
    ("distance read", "leitura de d"),
  )),
  fonte: [saída do árbitro, com a opção `--svg`],
) <fig-jogo>

== Por que o rato sempre termina

O rato obedece a uma regra que torna indistinguíveis as quatro leituras do @qua-regras: _em uma célula que possa ser o
alvo, ele entra sempre com `w`_, nunca correndo. Na primeira etapa, isso vale para toda candidata; nas demais, ele
conhece o alvo e nota a chegada pelas próprias coordenadas. Resta ver que, se o objetivo é alcançável e o sensor não
mente, cada etapa é finita.

#prova[
  Enquanto o objetivo não é alcançado, tome um caminho do início até ele, e nesse caminho a última célula alcançada. A
  parede seguinte é desconhecida, e dela em diante só há células não alcançadas, até o objetivo, que é candidata. Logo,
  o campo atrás dela é finito, e há pelo menos uma parede a escolher. Todo plano testa uma parede desconhecida, e o
  número delas é finito; portanto, a primeira etapa acaba. Se `d` não responde, o campo é zero, e o argumento se mantém.
  Nas outras etapas, o caminho da primeira continua aberto, e todo plano se aproxima do alvo ou descobre uma parede.
]

A prova não depende das chances nem dos pesos: crenças erradas custam pontos, mas não a partida.

== Complexidade

Com $n$ células no retângulo alcançado, há $O(n)$ decisões, e a memória é $O(n)$. Refazer tudo a cada decisão custaria
$O(n^2 log n)$, que continua sendo o pior caso, mas dois cuidados o evitam na prática. O campo e os caminhos das últimas
etapas não são recalculados a cada parede, e sim consertados onde mudaram, e só até a distância que a decisão pede. E cada
decisão acrescenta um número fixo de células ao que a busca pode examinar; esgotado esse crédito, ela fica com a melhor
parede que já viu. O rato não lê relógio nem sorteia: as mesmas respostas dão os mesmos comandos.

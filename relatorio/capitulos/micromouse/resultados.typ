#import "../../elementos.typ": *
#import "numeros.typ": geral

#let familias = planilha("mouse_families.csv")
#let piores = planilha("mouse_slowest.csv")
#let custos = planilha("custos.csv")
#let gasto(linhas, ..colunas) = linhas.map(linha => colunas.pos().map(c => float(linha.at(c))).sum()).sum()
#let tudo = ("turns", "bumps", "readings", "moves", "dead_ends")
#let primeira = custos.filter(linha => linha.leg == "1")

= Resultados <rato-resultados>

As medidas foram tomadas em #maquina. Elas incluem o rato completo, cujos refinamentos ficam para a @rato-completo.

== Pontuação

A @tab-familias compara os dois ratos com uma busca em profundidade simples, que só anda, não usa sensores e repete
o caminho que achou. A razão geral é *#num(geral.ratio, casas: 2)* para o completo e *#num(geral.short_ratio, casas: 2)*
para o curto, contra #num(geral.depth_first_ratio, casas: 2). O tempo médio de processador, que desempata a competição, é de
#num(geral.cpu_ms, casas: 1) ms, #num(geral.short_cpu_ms, casas: 1) ms e #num(geral.depth_first_cpu_ms, casas: 1) ms por
partida, nessa ordem, incluídas a inicialização e a conversa com o árbitro.

#let nome-de(nome) = if nome == "all" [*Geral*] else { raw(nome) }
#fixa[#tabela(
  [Razão por família (menor é melhor)],
  ([Família], [Curto], [Completo], [Completo,\ sensor falho], [Completo,\ sem sensor], [Busca em\ profundidade]),
  familias.map(f => (
    nome-de(f.family),
    ..(f.short_ratio, f.ratio, f.flaky_ratio, f.broken_ratio, f.depth_first_ratio).map(num.with(casas: 2)),
  )),
  fonte: [`make bench-mouse`; o sensor falho deixa de responder três vezes em dez],
) <tab-familias>]

#let em-profundidade(nome) = num(registro("mouse_families.csv", nome).depth_first_ratio)
O modelo de custo explica esses números. Em `backtracker`, que é quase um só corredor, há pouco a escolher, e até a busca em
profundidade se sai bem. Em `sparse` e em `field`, o limite é baixo, pois quem tem o mapa corre em linha reta, e procurar sem
rumo custa #em-profundidade("sparse") e #em-profundidade("field") vezes mais; é ali que a distância ao objetivo mais ajuda. Sem sensor, resta cobrir o labirinto com poucos giros e poucas
batidas, e a vantagem sobre a busca em profundidade vem sobretudo dos ciclos, que ela não aproveita.

A primeira etapa responde por #num(100 * gasto(primeira, ..tudo) / gasto(custos, ..tudo))% da pontuação do rato completo.
Giros e batidas somam #num(100 * gasto(primeira, "turns", "bumps") / gasto(primeira, ..tudo))% do custo dessa etapa. A @fig-jogo mostra
uma partida dele.

#fixa[#figura(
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
    ("walls read", "uso de c"),
    ("distance read", "leitura de d"),
  )),
  fonte: [saída do árbitro, com a opção `--svg`],
) <fig-jogo>]

== Tempo de processador

O enunciado não dá um limite de tempo. Supomos que o juiz aceite um pequeno múltiplo do tempo de uma busca em profundidade,
e uma partida acima dele não pontua. O que importa, então, é o _pior tempo_ de um rato: o tempo de processador da
sua partida mais lenta, dividido pelo da partida mais lenta dessa busca. A @tab-pior o mede na família `backtracker`, aquela
em que os dois ratos mais demoram. São #num(piores.first().games) labirintos de cada lado, e vale a mais rápida de três
execuções de cada partida.

#fixa[#tabela(
  [Pior tempo em labirintos sinuosos (a busca em profundidade vale 1)],
  ([Lado], [Curto], [Completo], [Completo,\ sem sensor], [Partida mais lenta\ da busca, em ms]),
  piores.map(p => (
    p.side,
    ..(p.short_slowest, p.slowest, p.broken_slowest).map(num.with(casas: 1)),
    num(p.depth_first_slowest_ms),
  )),
  fonte: `make bench-mouse`,
) <tab-pior>]

== Labirintos grandes e regulares

A @tab-conjuntos traz a razão e o pior tempo nos outros conjuntos. Aqui só uma parte dos labirintos é cronometrada, uma vez
cada um, e por isso os tempos são menos precisos.

#let grandes = (
  "100x100": ([Seis famílias], [100]),
  "200x200": ([Seis famílias], [200]),
  backtracker_200x200: ([Só `backtracker`], [200]),
  patterns: ([*Os dez padrões*], [12 a 100]),
)
#fixa[#tabela(
  [Razão e pior tempo em labirintos grandes e regulares],
  ([Conjunto], [Lados], [Curto], [Completo], [Busca em\ profund.], [Pior tempo,\ curto], [Pior tempo,\ completo]),
  planilha("mouse_sets.csv").map(c => (
    ..grandes.at(c.at("set"), default: (raw(c.at("set")), [12 a 100])),
    ..(c.short_ratio, c.ratio, c.depth_first_ratio, c.short_slowest, c.slowest).map(num.with(casas: 2)),
  )),
  fonte: `make bench-mouse-details`,
) <tab-conjuntos>]

#let em(nome, coluna) = num(registro("mouse_sets.csv", nome).at(coluna), casas: 2)
A pior razão dos dois ratos é a dos anéis (`rings`): #em("rings", "short_ratio") para o curto e #em("rings", "ratio") para o
completo. Cada anel tem uma só porta, e a distância ao objetivo não diz onde ela fica. O rato a procura parede por parede,
com dois giros e uma batida em cada uma, enquanto quem tem o mapa corre quatro células por comando.

A espiral (`spiral`) é o único conjunto em que um dos ratos perde para essa busca: o curto tem #em("spiral", "short_ratio"),
contra #em("spiral", "depth_first_ratio"). Ela é um só corredor, e a busca simplesmente o segue. O curto testa as paredes
laterais que o separam do objetivo, pois para ele uma bifurcação custa sempre 1,5. O completo aprende que ali as
bifurcações são raras, e fica em #em("spiral", "ratio").

No copo (`cup`), os dois ganham pouco da busca em profundidade. A distância os atrai para o fundo dele, onde testam cada
parede, pois qualquer uma poderia ser uma porta. Sem sensor, o completo não é atraído, e sua razão cai de
#em("cup", "ratio") para #em("cup", "broken_ratio").

#import "../../elementos.typ": *
#import "numeros.typ": geral

#let familias = planilha("mouse_families.csv")
#let custos = planilha("custos.csv")
#let gasto(linhas, ..colunas) = linhas.map(linha => colunas.pos().map(c => float(linha.at(c))).sum()).sum()
#let tudo = ("turns", "bumps", "readings", "moves", "dead_ends")
#let primeira = custos.filter(linha => linha.leg == "1")

= Resultados <rato-resultados>

As medidas foram tomadas em #maquina. A primeira etapa responde por
#num(100 * gasto(primeira, ..tudo) / gasto(custos, ..tudo))% da pontuação, e giros e batidas, por
#num(100 * gasto(primeira, "turns", "bumps") / gasto(primeira, ..tudo))% dela.

A @tab-familias compara o rato com uma busca em profundidade simples, que só anda, não usa sensores e repete
o caminho que achou. A razão geral é *#num(geral.ratio, casas: 2)*, contra
#num(geral.depth_first_ratio, casas: 2), com #num(geral.cpu_ms, casas: 1) ms de processador por partida,
incluídas a inicialização e a conversa com o árbitro.

#let nome-de(nome) = if nome == "all" [*Geral*] else { raw(nome) }
#let lados = (contest: [12 a 20], offset: [16 a 32])
#tabela(
  [Razão por família (menor é melhor)],
  ([Família], [Lados], [Labirintos], [Nosso rato], [Sensor falho], [Sem sensor], [Em profundidade]),
  familias.map(f => (
    nome-de(f.family),
    lados.at(f.family, default: [5 a 40]),
    num(f.games),
    ..(f.ratio, f.flaky_ratio, f.broken_ratio, f.depth_first_ratio).map(num.with(casas: 2)),
  )),
  fonte: [`make bench-mouse`; o sensor falho deixa de responder três vezes em dez],
) <tab-familias>

A @tab-conjuntos traz os labirintos grandes e os regulares. Sua última coluna divide o tempo de processador da nossa
partida mais lenta pelo da mais lenta da busca em profundidade, em uma parte dos labirintos. Essa comparação importa
porque o juiz limita o tempo de cada partida.

#let grandes = (
  "100x100": ([Seis famílias], [100]),
  "200x200": ([Seis famílias], [200]),
  backtracker_200x200: ([Só `backtracker`], [200]),
  patterns: ([*Os oito padrões*], [12 a 100]),
)
#tabela(
  [Razão em labirintos grandes e regulares],
  ([Conjunto], [Lados], [Labirintos], [Nosso rato], [Sem sensor], [Em profundidade], [Pior tempo]),
  planilha("mouse_sets.csv").map(c => (
    ..grandes.at(c.at("set"), default: (raw(c.at("set")), [12 a 100])),
    num(c.games),
    ..(c.ratio, c.broken_ratio, c.depth_first_ratio).map(num.with(casas: 2)),
    num(c.slowest, casas: 1),
  )),
  fonte: `make bench-mouse`,
) <tab-conjuntos>

A @tab-ideias mostra quanto a razão piora quando uma ideia é desligada, sem reajustar as outras constantes.
Os dois ratos jogam os mesmos labirintos, em uma amostra maior que a anterior, e a margem é a do intervalo de
95% de confiança. O que mais rende é seguir o campo e voltar a ler a distância; as demais ideias são
refinamentos.

#let ideias = (
  "none": [Nenhuma], field: [Campo (vai à parede mais próxima)], more_readings: [Novas leituras de `d`],
  kinds: [Reconhecer o tipo de labirinto], outer_wall: [Inferir a parede externa],
  shortcuts: [Atalhos por paredes desconhecidas], wall_odds: [Chance $p$ na escolha da parede],
  corridor_habits: [Termo $H$], risky_sprints: [Correr sobre o desconhecido],
)
#tabela(
  [O que vale cada ideia],
  ([Ideia desligada], [Razão], [Piora (%)]),
  planilha("mouse_ideas.csv").map(i => (
    ideias.at(i.idea),
    num(i.ratio_without, casas: 2),
    if i.idea == "none" [--] else [#num(i.change_percent, casas: 1) ± #num(i.margin_percent, casas: 1)],
  )),
  fonte: `make bench-mouse`,
) <tab-ideias>

O modelo de custo explica a @tab-familias. Nos labirintos sinuosos há pouco a escolher, e até a busca em
profundidade se sai bem. Nos abertos, o limite é baixo, pois quem tem o mapa corre em linha reta, e procurar sem
rumo custa dezenas de vezes mais; é ali que a distância ao objetivo mais ajuda. Sem sensor, resta cobrir o labirinto
com poucos giros e poucas batidas, e a vantagem sobre a busca em profundidade vem sobretudo dos ciclos, que ela não
aproveita.

Uma ideia só ficou no programa se ganhou em labirintos nos quais não foi ajustada. Como o rato é entregue em um único
arquivo, cada ideia descartada é também código a menos para ler e defender.

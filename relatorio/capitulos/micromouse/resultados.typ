#import "../../elementos.typ": *
#import "numeros.typ": geral

#let familias = planilha("mouse_families.csv")
#let custos = planilha("custos.csv")
#let gasto(linhas, ..colunas) = linhas.map(linha => colunas.pos().map(c => float(linha.at(c))).sum()).sum()
#let tudo = ("turns", "bumps", "readings", "moves", "dead_ends")
#let primeira = custos.filter(linha => linha.leg == "1")

= Resultados <rato-resultados>

As medidas foram tomadas em #maquina. A primeira etapa responde por
#num(100 * gasto(primeira, ..tudo) / gasto(custos, ..tudo))% da pontuação do rato completo, e giros e batidas, por
#num(100 * gasto(primeira, "turns", "bumps") / gasto(primeira, ..tudo))% dela.

A @tab-familias compara os dois ratos com uma busca em profundidade simples, que só anda, não usa sensores e repete
o caminho que achou. A razão geral é *#num(geral.ratio, casas: 2)* para o completo e *#num(geral.short_ratio, casas: 2)*
para o curto, contra #num(geral.depth_first_ratio, casas: 2). O tempo médio de processador, que desempata a competição, é de
#num(geral.cpu_ms, casas: 1) ms, #num(geral.short_cpu_ms, casas: 1) ms e #num(geral.depth_first_cpu_ms, casas: 1) ms por
partida, nessa ordem, incluídas a inicialização e a conversa com o árbitro.

#let nome-de(nome) = if nome == "all" [*Geral*] else { raw(nome) }
#tabela(
  [Razão por família (menor é melhor)],
  ([Família], [Curto], [Completo], [Completo,\ sensor falho], [Completo,\ sem sensor], [Busca em\ profundidade]),
  familias.map(f => (
    nome-de(f.family),
    ..(f.short_ratio, f.ratio, f.flaky_ratio, f.broken_ratio, f.depth_first_ratio).map(num.with(casas: 2)),
  )),
  fonte: [`make bench-mouse`; o sensor falho deixa de responder três vezes em dez],
) <tab-familias>

O modelo de custo explica esses números. Nos labirintos sinuosos há pouco a escolher, e até a busca em profundidade se sai
bem. Nos abertos, o limite é baixo, pois quem tem o mapa corre em linha reta, e procurar sem rumo custa dezenas de vezes
mais; é ali que a distância ao objetivo mais ajuda. Sem sensor, resta cobrir o labirinto com poucos giros e poucas
batidas, e a vantagem sobre a busca em profundidade vem sobretudo dos ciclos, que ela não aproveita.

A @tab-conjuntos traz os labirintos grandes e os regulares. O enunciado não dá um limite de tempo. Supomos que o juiz
aceite um pequeno múltiplo do tempo de uma busca em profundidade, e por isso as duas últimas colunas dividem o tempo de
processador da partida mais lenta de cada rato pelo da mais lenta dessa busca, em uma parte dos labirintos. Nos maiores, o
rato curto é lento demais para essa suposição, pois refaz a inundação a cada célula nova.

#let grandes = (
  "100x100": ([Seis famílias], [100]),
  "200x200": ([Seis famílias], [200]),
  backtracker_200x200: ([Só `backtracker`], [200]),
  patterns: ([*Os dez padrões*], [12 a 100]),
)
#tabela(
  [Razão em labirintos grandes e regulares],
  ([Conjunto], [Lados], [Curto], [Completo], [Busca em\ profund.], [Pior tempo,\ curto], [Pior tempo,\ completo]),
  planilha("mouse_sets.csv").map(c => (
    ..grandes.at(c.at("set"), default: (raw(c.at("set")), [12 a 100])),
    ..(c.short_ratio, c.ratio, c.depth_first_ratio, c.short_slowest, c.slowest).map(num.with(casas: 2)),
  )),
  fonte: `make bench-mouse`,
) <tab-conjuntos>

O copo (`cup`) é o ponto fraco dos dois ratos. A distância os atrai para o fundo dele, e ali eles testam parede por
parede, pois qualquer uma poderia ser uma porta. Sem sensor, o rato completo não é atraído, e gasta menos. Mas um copo só
se distingue de uma sala com porta depois que as paredes foram testadas.

A @tab-ideias reúne os ganhos do rato completo, sem reajustar os outros pesos. As duas versões jogam os mesmos labirintos,
em uma amostra cinco vezes maior que a padrão, e a margem é a do intervalo de 95% de confiança. As duas ideias que mais
rendem, seguir o campo e voltar a ler a distância, já estão no rato curto.

#let ideias = (
  field: [Campo (vai à parede mais próxima)], more_readings: [Novas leituras],
  kinds: [Tipos de labirinto], outer_wall: [Parede externa], shortcuts: [Atalhos],
  wall_odds: [Chance de abrir, na nota], corridor_habits: [Custo da bifurcação], risky_sprints: [Corridas arriscadas],
  habits: [Regra do labirinto regular], squareness: [Diagonal mais cara], drag: [Passo rente a uma parede],
)
#let com-margem(valor, margem) = [#num(valor, casas: 1) ± #num(margem, casas: 1)]
#tabela(
  [Quanto a razão piora sem cada ideia, em %],
  ([Ideia desligada], [Nas doze famílias], [Onde importa], [Ali]),
  planilha("mouse_ideas.csv").filter(i => i.idea != "none").map(i => (
    ideias.at(i.idea),
    com-margem(i.change_percent, i.margin_percent),
    raw(i.home),
    com-margem(i.home_change_percent, i.home_margin_percent),
  )),
  fonte: `make bench-mouse`,
) <tab-ideias>

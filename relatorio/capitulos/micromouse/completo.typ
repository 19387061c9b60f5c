#import "../../elementos.typ": *

= O que o rato completo acrescenta <rato-completo>

O rato completo segue os mesmos quatro passos, e termina pelo argumento da @rato-termina. Onde o curto tem uma regra
fixa, ele tem uma estimativa.

*O que ele estima.* Uma regressão logística dá a chance $p$ de uma parede estar aberta, a partir da vizinhança dela. Há
uma regressão para cada um de oito _tipos_ de labirinto, e cada parede testada atualiza a chance de cada tipo, pela regra
de Bayes. A do tipo regular também aprende durante a partida: depois de vinte paredes seguidas do mesmo lado, o rato
espera a vigésima primeira. Cada batida em um lado do mapa reduz a chance $b$ de o labirinto continuar além dele. E o rato
só volta a ler a distância quando o erro de rumo acumulado paga a leitura.

*Que parede ele testa.* A inundação e a reta dão lugar a uma só medida, o _campo_: a distância de cada célula não
alcançada até a candidata mais próxima, por um caminho que contorna o mapa. Esse caminho pode andar na diagonal, pois em um
labirinto sorteado o trabalho que falta acompanha a linha reta. A diagonal é mais cara em um labirinto regular, e um
passo rente a uma parede não testada custa um pouco mais. O rato testa a parede de menor nota

$ ln(1 + t slash W) + alpha t + beta g + gamma ln(1 + g slash 4) + F - delta ln p - epsilon ln b. $

Nela, $t$ é a viagem, $g$ é o quanto o campo atrás da parede excede o menor campo atrás de todas, e $F$ é o custo de uma
bifurcação, que cresce se elas têm sido raras. As outras letras são pesos. Os logaritmos vêm de uma regra para procurar um
objeto em várias caixas: abre-se primeiro a de menor quociente entre o custo e a chance.

*Atalhos e corridas.* Nas duas últimas etapas, o caminho pode contar com uma parede não testada, pagando um _pedágio_ que
depende de $p$. Em qualquer etapa, o rato corre sobre paredes não testadas quando isso dá o menor custo esperado, contada a
multa.

*De onde vêm os pesos.* Os das regressões são ajustados às paredes que o rato encontra. Os demais vêm de perturbação
simultânea @spall: cada labirinto é jogado duas vezes, com os pesos deslocados ao acaso para um lado e para o outro, e eles
andam na direção da partida mais barata. O ajuste usa sementes distintas das medidas aqui. Já a escolha das ideias, e de
alguns pesos, levou em conta as famílias e os padrões medidos, que por isso não são um teste independente.

*Como ele poupa tempo.* O campo é consertado só onde uma parede o mudou, pelo _Lifelong Planning A\*_ de
Koenig, Likhachev e Furcy (#cite(<koenig>, form: "year")), e cada decisão examina, em média, um número limitado de células.

#let ideias = (
  field: [Campo], more_readings: [Novas leituras],
  kinds: [Tipos de labirinto], outer_wall: [Parede externa], shortcuts: [Atalhos],
  wall_odds: [Chance de abrir, na nota], corridor_habits: [Custo da bifurcação], risky_sprints: [Corridas arriscadas],
  habits: [Regra do labirinto regular], squareness: [Diagonal mais cara], drag: [Passo rente a uma parede],
)
#let com-margem(valor, margem) = [#num(valor, casas: 1) ± #num(margem, casas: 1)]

#fixa[
A @tab-ideias mostra quanto a razão piora quando uma só ideia é desligada, sem reajustar os outros pesos. As duas versões
jogam os mesmos labirintos, em uma amostra cinco vezes maior que a padrão, e a margem é a do intervalo de 95% de confiança.
As duas ideias que mais rendem já têm uma forma simples no rato curto. Várias das outras quase não mudam a razão geral, e
ficaram pelo que rendem em um padrão regular.

#tabela(
  [Quanto a razão piora sem cada ideia, em %],
  ([Ideia desligada], [Nas doze famílias], [Onde importa], [Ali]),
  planilha("mouse_ideas.csv").filter(i => i.idea != "none").map(i => (
    ideias.at(i.idea),
    com-margem(i.change_percent, i.margin_percent),
    raw(i.home),
    com-margem(i.home_change_percent, i.home_margin_percent),
  )),
  fonte: `make bench-mouse-details`,
) <tab-ideias>
]

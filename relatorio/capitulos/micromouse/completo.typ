#import "../../elementos.typ": *
#import "numeros.typ": ganho

= O rato completo <rato-completo>

O rato completo tem as mesmas candidatas, a mesma inundação e a mesma busca, e termina pelo mesmo argumento da
@rato-termina. Onde o curto tem uma regra fixa, ele tem uma estimativa. O _ganho_ de cada refinamento, dado a seguir, é o
quanto a razão piora quando só ele é desligado.

== O que ele estima

*Quando ler.* A cada célula, o rato estima quanto erra de rumo por não saber qual é a candidata certa, e lê de novo quando
esse erro acumulado paga a leitura.

*Onde o labirinto acaba.* Cada lado do retângulo que envolve o mapa tem uma chance $b$ de o labirinto continuar além dele.
Uma batida nesse lado a reduz, pela regra de Bayes, e um passo para fora recomeça a conta no novo lado. Se todas as
candidatas estão além dele, $b = 1$. O ganho é de #ganho("outer_wall").

*Que paredes estão abertas.* Catorze indícios $x_i$ descrevem a vizinhança de uma parede: quantos outros lados da célula
estão fechados, a reta que leva até ela, se ela fecharia um ciclo. Cada um de oito _tipos_ de labirinto, como o sinuoso
e o de competição, tem uma regressão logística, com pesos $w_(k i)$. Se $pi_k$ é a chance de o labirinto ser do tipo
$k$, a de uma parede interna estar aberta é

$ p = sum_k pi_k / (1 + exp(-z_k)), quad "com" quad z_k = h_k + sum_i w_(k i) x_i. $

A cada parede testada, $pi_k$ é atualizado pela regra de Bayes, com um mínimo que impede que um tipo seja descartado de vez.
Cada peso do rato tem um valor por tipo, e ele usa a média, ponderada por $pi_k$. Distinguir os tipos ganha
#ganho("kinds").

*A regra de um labirinto regular.* A parcela $h_k$ só não é zero no último tipo, o dos labirintos regulares. Ela é uma
segunda regressão, que começa em zero e aprende durante a partida, com a linha, a coluna e a direção de cada parede. Assim,
depois de vinte paredes seguidas do mesmo lado, o rato espera a vigésima primeira. O ganho é de #ganho("habits").

== Que parede ele testa

No lugar da inundação e da reta, há uma só medida, o _campo_: a distância de cada célula não alcançada até a candidata
mais próxima, por um caminho que contorna o mapa. Esse caminho pode andar na diagonal, a $sqrt(2)$ por passo, embora o
rato não possa. O motivo é que, em um labirinto sorteado, os corredores dão voltas parecidas em qualquer direção, e o
trabalho que falta acompanha a linha reta. Sem diagonais, todas as escadas até o objetivo empatariam, e o rato não teria
por que ficar perto dessa linha.

Três acréscimos corrigem o campo. Cruzar um lado em que $b$ é baixo custa mais. Em um labirinto regular, cujos corredores
seguem as linhas e as colunas, a diagonal custa quase dois passos, o que ganha #ganho("squareness"). E um passo rente a
uma parede não testada custa um pouco mais, pois o caminho verdadeiro pode entrar no mapa por ela; isso ganha
#ganho("drag").

Cada parede não testada que dá para uma célula nova, de campo finito, recebe a nota

$ underbrace(ln(1 + t slash W) + alpha t, "viagem") + underbrace(beta g + gamma ln(1 + g slash 4), "distância")
  + underbrace(F - delta ln p - epsilon ln b, "parede"). $

O rato testa a de menor nota. Os logaritmos vêm de uma regra para procurar um objeto em várias caixas: abre-se primeiro a
de menor quociente entre o custo e a chance. Os símbolos são estes, com o nome de cada peso em `tuning.hpp`:

- $t$ é a viagem até a parede, em que um giro tem peso próprio (`turn`). $W$ (`work`) é o trabalho de explorar atrás de
  uma parede qualquer, e $alpha$ (`travel`) é o peso de cada comando.
- $g$ é o campo atrás da parede, menos o menor campo atrás de todas elas. Seus pesos são $beta$ (`distance`) e $gamma$
  (`gap`).
- $F$ é o custo de uma bifurcação: um peso (`forking`) vezes o número de células que o rato tem andado por bifurcação.
  Onde o peso é negativo, quem paga são as outras paredes. O ganho é de #ganho("corridor_habits").
- $delta$ (`doubt`) pesa a dúvida de que a parede esteja aberta, e ganha #ganho("wall_odds").
- $epsilon$ (`outer_doubt`) pesa a dúvida de que o labirinto continue, e só conta na borda do retângulo.

Como a distância e a parede nunca dão parcelas negativas, a busca para assim que a viagem, sozinha, supera a melhor nota.
A @fig-decisao mostra uma decisão.

#fixa[#figura(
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
) <fig-decisao>]

A @tab-decisao traz as contas. Resta uma só candidata. A parede B é a que leva para mais perto dela, e A leva para longe,
o que pesa na parcela da distância. Ainda assim, A vence por pouco: basta um giro para testá-la, ao passo que B fica lá
atrás, no corredor, e seria uma bifurcação.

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

== Atalhos e corridas

Na segunda e na terceira etapas, o caminho pode contar com uma parede não testada, pagando um _pedágio_: proporcional a
$(1 - p) slash p$ entre duas células alcançadas, e fixo se uma delas é nova. Em labirintos sem ciclos, o pedágio é
proibitivo; nos outros, compra atalhos. Ele sobe com as batidas da etapa, e é maior na última, em que nada do que se
aprende será usado de novo. O ganho é de #ganho("shortcuts").

O rato completo também corre sobre paredes não testadas, quando o risco compensa. Seja uma reta de $m$ células, com
chance $p_j$ de a $j$-ésima parede estar aberta, dado que as anteriores estão. Um avanço de $k$ células a partir da
$i$-ésima dá certo com chance $P_(i k) = p_(i+1) dots.c p_(i+k)$. O custo esperado do resto da reta é $C_m = 0$ e

$ C_i = min_(1 <= k <= 4, thick i + k <= m) (1 + P_(i k) C_(i+k) + (1 - P_(i k)) M_k), $

em que $M_k$ é a multa: 0, 3, 4 ou 5. Uma batida encerra o plano, e por isso não soma mais nada. Só vale $k > 1$ se
nenhuma das células pode ser o alvo. O rato calcula $C_i$ do fim para o começo, e faz o avanço que dá $C_0$. Arriscar
essas corridas na primeira etapa ganha #ganho("risky_sprints"). A @fig-jogo mostra uma partida inteira.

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
    ("walls read", "uso de c"),
    ("distance read", "leitura de d"),
  )),
  fonte: [saída do árbitro, com a opção `--svg`],
) <fig-jogo>

== De onde vêm os pesos

Os pesos $w_(k i)$ são ajustados às paredes que o rato encontra em partidas. Os demais são ajustados por perturbação
simultânea @spall: cada labirinto é jogado duas vezes, com todos os pesos deslocados ao acaso para um lado e depois para o
outro, e eles andam na direção da partida mais barata. O ajuste só usa labirintos gerados, com sementes distintas das
medidas aqui. Os padrões `spiral`, `halls`, `fishbone` e `hilbert` ficam fora dele, embora tenham servido para conferir
as ideias. Alguns pesos, entre eles os do tipo regular, foram escolhidos depois, comparando um valor de cada vez.

== Tempo de processador

O pior caso continua sendo $O(n^2 log n)$, mas dois cuidados o evitam na prática. O campo e os caminhos das últimas etapas
não são refeitos a cada parede. Eles são consertados onde mudaram, e só até a distância que a decisão pede, pelo
_Lifelong Planning A\*_ de #cite(<koenig>, form: "prose"), sem heurística. Além disso, cada decisão acrescenta um número
fixo de células ao que a busca pode examinar; quando ele se esgota, ela fica com a melhor parede que já viu. Nenhum dos
dois ratos consulta o relógio nem sorteia: as mesmas respostas dão os mesmos comandos.

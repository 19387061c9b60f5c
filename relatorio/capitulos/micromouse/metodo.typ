#import "../../elementos.typ": *

= Método <rato-metodo>

Duas consequências do @qua-custos orientam o projeto. Andar contra uma parede custa só 1, de modo que `w` já é um sensor,
e mais barato do que `c`, que o rato não usa. Uma reta de quatro células custa o mesmo que um giro; logo, o
melhor caminho não é o mais curto.

== O que o rato sabe e no que acredita

O rato adota coordenadas próprias, com origem no início, e guarda o que é certo em um mapa que cresce para
qualquer lado: cada parede é desconhecida, aberta ou presente. Sobre o resto, ele mantém três crenças.

*Onde está o objetivo.* Uma leitura de `d` deixa como candidatas as células de um losango, e cada nova
leitura elimina as que não combinam com ela. A cada célula, o rato estima quanto erra de rumo por não saber
qual é a candidata certa, e lê de novo quando esse erro acumulado paga a leitura.

*Onde o labirinto acaba.* Cada batida em um lado do retângulo já visitado aumenta, pela regra de Bayes, a
chance de aquele lado ser a parede externa; um passo além dele a desfaz. Candidatas que ficam do lado de
fora perdem peso.

*Que paredes estão abertas.* Uma regressão logística converte a vizinhança de uma parede (as paredes do mesmo
poste, a reta que leva até ela, se ela fecharia um ciclo) na chance de estar aberta. Há uma regressão para
cada um de oito tipos de labirinto, como o sinuoso, o de salas e o de competição. A cada parede testada, o
peso de um tipo é multiplicado pela chance que ele dava ao resultado, e as constantes do planejamento são
médias com esses pesos. Assim o rato aprende os hábitos do labirinto enquanto joga.

== Como o rato planeja

Todo plano é um caminho mínimo no grafo de _poses_ (célula e direção), cujas arestas são os giros e os
movimentos de uma a quatro células. Como os pesos são positivos, vale o algoritmo de #cite(<dijkstra>, form: "prose"); como
são inteiros pequenos, a fila de prioridade é um vetor de baldes.

Na primeira etapa, a questão é qual parede desconhecida testar. As candidatas exalam um _cheiro_ $u$, que se
espalha pelas células não alcançadas, perde uma parte $lambda$ em cada uma e vale zero nas já alcançadas. Se
$p(x)$ é a chance de $x$ ser o objetivo e $V(x)$ são as vizinhas que nenhuma parede conhecida separa de $x$, o equilíbrio é

$ (lambda + |V(x)|) dot u(x) = p(x) + sum_(y in V(x)) u(y). $

O rato o aproxima com varreduras de Gauss-Seidel. O cheiro atrás de uma parede mede a chance de um passeio
aleatório, saído do objetivo, encontrar o mapa justamente ali @doyle. Por isso frestas recebem pouco, e regiões
cercadas e sem candidatas, nada. Sendo $t$ o custo de chegar à parede e $q$ a chance de ela estar aberta, o
rato escolhe a que minimiza

$ alpha t + beta ln(t + 4) - ln u - gamma ln q + h. $

É, em essência, a parede de maior chance por unidade de custo. O termo $h$ reúne dois hábitos: andar ou não
junto ao que já se conhece, e voltar ou não a uma célula que já tem duas saídas. A @lst-etapa mostra o laço dessa etapa.

#listagem([A primeira etapa], "/micromouse/agent/agent.cpp", "void Agent::find_goal") <lst-etapa>

Nas outras etapas o alvo é conhecido, e uma parede desconhecida pode ser atravessada mediante um pedágio,
tanto maior quanto menor for $q$. Em labirintos sem ciclos o pedágio é proibitivo; nos outros, compra
atalhos. Por fim, uma pequena programação dinâmica corta cada reta nos movimentos de menor custo esperado. As
constantes são ajustadas por `make tune`, que só usa labirintos gerados, com sementes distintas das medidas aqui. A
@fig-jogo mostra uma partida: o rato toca em uma pequena parte das paredes.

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

O enunciado não diz quando uma etapa acaba: se ao entrar no alvo com `w`, ao parar sobre ele com qualquer
movimento, ao passar por cima dele, ou ao passar e ser detido ali. O rato obedece a uma regra que torna as
quatro leituras indistinguíveis: _em uma célula que possa ser o alvo, ele entra sempre com `w`_, nunca
correndo. Na primeira etapa, isso vale para toda candidata; nas demais, ele conhece o alvo e nota a chegada pelas
próprias coordenadas, sem depender da resposta.

Resta ver que cada etapa é finita. Na primeira, todo plano é seguido até testar uma parede ainda desconhecida
ou visitar uma candidata, e há um número finito de ambas. Como o cheiro e as chances nunca são exatamente
zero, nenhuma parede que leve a uma célula nova é descartada; portanto, um objetivo alcançável acaba
visitado. Se `d` não responde, ou contradiz o que o rato sabe, toda célula em que ele ainda não entrou com
`w` passa a ser candidata, e o argumento se mantém. Nas outras etapas, todo plano chega ao alvo ou descobre
uma parede, e o caminho da primeira continua disponível. Crenças erradas custam pontos, mas não a partida.
Só um sensor que mentisse poderia fazê-lo correr sobre o objetivo sem notar.

== Complexidade

Com $n$ células no retângulo visitado, há $O(n)$ planos, pois cada um descobre algo. Uma busca examina
$O(n)$ poses, e o cheiro custa $O(1)$ amortizado por plano, fora as varreduras completas que seguem uma
leitura. O pior caso é $O(n^2)$ em tempo, mais a ordenação das candidatas a cada plano, e $O(n)$ em memória. Na
prática, a busca da primeira etapa para assim que nenhuma parede mais distante pode vencer, quase sempre a
poucas células. Em labirintos enormes, um orçamento de poses encurta essas buscas, trocando pontos por tempo.

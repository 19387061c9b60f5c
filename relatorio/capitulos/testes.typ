#import "../elementos.typ": *

#let suites = planilha("testes.csv")
#let (terminadas, partidas) = dado("resistencia.txt").matches(regex("\d+")).map(achado => achado.text)

= Testes <cap-testes>

O comando `make test` executa #suites.map(suite => int(suite.tests)).sum() testes, escritos com o GoogleTest
(Google, 2022). O princípio é comparar cada código rápido ou engenhoso com uma versão ingênua, sobre entradas
aleatórias de semente fixa, para que toda falha se repita (@tab-testes).

#let conteudo = (
  agent: [A busca contra Bellman-Ford; labirintos extremos; sensores que mentem],
  referee: [O exemplo do enunciado, resposta a resposta; formatos; ratos defeituosos],
  dungeon_dp: [Força bruta; tabela completa; leitor vetorial contra o simples; `--min-hp`],
  roguelike_step: [Todos os casos, contra a definição por ângulos; entradas inválidas],
  golf: [Todos os casos, nas duas linguagens],
  shared: [Grades, codificações de texto, argumentos e gravação de arquivos],
  handin: [Cada entrega, compilada e executada fora do projeto],
)
#tabela(
  [Os conjuntos de testes],
  ([Conjunto], [Testes], [O que verifica]),
  suites.map(suite => (raw(suite.suite), suite.tests, conteudo.at(suite.suite))),
  align: (left, right, left),
  fonte: [pasta `tests/`],
) <tab-testes>

Na caverna, as instâncias pequenas são conferidas enumerando todos os caminhos, e as maiores, com a tabela
completa dos livros, escrita sobre a biblioteca Eigen (Guennebaud _et al._, 2021). Para `--min-hp`, verifica-se que o valor achado
sobrevive e que um a menos não. Os arquivos de teste de `dungeon_dp/examples/` cobrem uma caverna comum
(`small.txt`), uma impossível (`impossible.txt`), uma sem `I` e com rocha (`no_entrance.txt`) e uma salva por
planilha (`spreadsheet.csv`).

No _micromouse_, uma só partida perdida anula a classificação. Por isso, `make soak` joga labirintos aleatórios
sob as quatro leituras das regras e os três estados dos sensores. Na amostra feita para este relatório, o rato
terminou #num(terminadas) de #num(partidas) partidas.

A integração contínua trata avisos como erros, repete os testes com outro compilador e com detectores de erros de
memória e de comportamento indefinido, compila as entregas para Windows e submete os leitores de cavernas e de
labirintos ao libFuzzer (LLVM Project, 2022), que muta entradas em busca de falhas.

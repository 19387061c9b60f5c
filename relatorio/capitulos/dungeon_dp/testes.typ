#import "../../elementos.typ": *

= Execuções e testes <caverna-testes>

Esta seção mostra o programa em uso e como sua correção é verificada.

== Execuções

A @lst-execucao mostra a entrada e a saída para a caverna da @fig-tabela. O programa completo informa os PV que restam e
a regra de início que usou. Na @lst-borda, a regra da borda encontra um caminho melhor na mesma caverna, e um arquivo
inválido recebe a linha e a causa do erro, com código de saída 2; nesse caso, o resultado anterior é preservado.

#execucao([Entrada e saída], "caverna-entrada.txt") <lst-execucao>

#execucao([A regra da borda e um arquivo inválido], "caverna-borda.txt", "caverna-erro.txt") <lst-borda>

Os arquivos de teste do @qua-arquivos cobrem as situações principais.

#quadro(
  [Os arquivos de teste],
  ([Arquivo], [O que exercita]),
  (
    (`small.txt`, [Uma caverna comum, em que as duas regras de início dão respostas diferentes]),
    (`impossible.txt`, [Há caminhos de soma positiva, mas em todos o estudante morre antes]),
    (`no_entrance.txt`, [Uma caverna sem `I`, com rocha e com `F` fora do canto]),
    (`spreadsheet.csv`, [Um arquivo salvo por uma planilha, que só o programa completo lê]),
  ),
  fonte: [pasta `dungeon_dp/examples/`],
) <qua-arquivos>

== Testes automáticos

O comando `make test` executa #quantos-testes("dungeon_dp") testes da caverna, escritos com o GoogleTest. Cada regra do
problema tem o seu, como o de que uma poção não ressuscita ninguém. Além disso, cada código rápido ou engenhoso é
comparado com uma versão ingênua (@qua-caverna-testes), em entradas aleatórias de semente fixa, para que toda falha se
repita. Nessas comparações, o caminho devolvido é percorrido de novo, passo a passo, e precisa deixar os PV anunciados.

#quadro(
  [As comparações feitas pelos testes],
  ([O que é testado], [Com o que é comparado]),
  (
    ([A recorrência, em cavernas pequenas], [A força bruta, que enumera todos os caminhos]),
    ([A recorrência, em cavernas maiores], [Uma tabela escrita com a biblioteca Eigen, se instalada]),
    ([O programa completo], [O curto: mesmos PV e mesmo caminho, nas duas regras]),
    ([Os leitores rápidos], [O simples, inclusive em linhas estragadas de propósito]),
    ([A opção `--min-hp`], [A recorrência: o valor achado sobrevive, e um a menos não]),
    ([O gerador], [A recorrência: há ou não saída, conforme o pedido]),
  ),
  fonte: [pasta `tests/dungeon_dp/`],
) <qua-caverna-testes>

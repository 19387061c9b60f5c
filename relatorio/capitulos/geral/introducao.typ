#import "../../elementos.typ": *

Este relatório apresenta soluções, em C++20, para três problemas que se passam em uma grade de células. No _micromouse_
(@cap-rato), um programa interativo conduz um rato por um labirinto do qual nada sabe. Na _caverna_ (@cap-caverna), um
estudante atravessa uma grade de monstros e poções e quer sair com o máximo de pontos de vida. No _passo com
deslizamento_ (@cap-passo), uma regra simples deve ser escrita no menor número de bytes. Cada uma dessas seções pode ser
lida sozinha e existe também como um relatório à parte.

Os três programas são independentes, não usam bibliotecas de terceiros e compartilham um pequeno vocabulário de células,
direções e grades. Cada problema tem sua pasta; `shared/` guarda o que é comum, `tests/` espelha as demais, e `docs/`
traz o manual. O @qua-comandos lista os comandos que valem para o projeto inteiro. As medidas e as listagens deste
documento são lidas da saída dos programas e dos próprios fontes.

#quadro(
  [Comandos do projeto inteiro],
  ([Comando], [Efeito]),
  (
    (`make`, [Compila os programas e o árbitro do _micromouse_, em `build/`]),
    (`make run`, [Joga um labirinto com cada rato, resolve uma caverna e dá um passo]),
    (`make test`, [Executa os testes]),
    (`make submission`, [Grava em `dist/` a entrega de cada problema, testa cada arquivo e diz qual vai para quem]),
    (`make relatorio`, [Refaz as medidas e os relatórios; precisa do Typst]),
  ),
) <qua-comandos>

Além dos testes de cada problema, descritos na sua seção, `make test` executa aqui os que verificam o código comum, as
entregas, e os exemplos e as instruções do manual. A integração contínua trata avisos como
erros, repete os testes com outro compilador e com detectores de erros de memória e de comportamento indefinido, executa
as entregas como programas de Windows e de ARM e submete os leitores de arquivos a entradas mutadas ao acaso.

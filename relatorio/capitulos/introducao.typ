#import "../elementos.typ": *

= Introdução

Este relatório apresenta soluções, em C++20, para três problemas que se passam em uma grade de células e
que são avaliados por critérios diferentes.

No _micromouse_ (@cap-rato), um programa interativo conduz um rato por um labirinto do qual nada sabe:
precisa achar o objetivo, voltar e correr de novo, e vence o menor custo total. A dificuldade está em
decidir com pouca informação, pois cada parede só é descoberta quando se paga por isso.

Na _caverna_ (@cap-caverna), um estudante atravessa uma grade de monstros e poções, andando apenas para
cima e para a esquerda, e quer sair com o máximo de pontos de vida. O método exigido é a programação
dinâmica de baixo para cima, e os programas são classificados por tempo e memória.

No _passo com deslizamento_ (@cap-passo), o jogador que anda contra uma parede deve escorregar para a
direção livre mais próxima. A regra é simples, e o desafio é escrevê-la sem erro no menor número de bytes.

Os três programas são independentes, usam só a biblioteca padrão e compartilham um pequeno vocabulário de
células, direções e grades. Um quarto programa, o árbitro, faz o papel do juiz do _micromouse_, gera
labirintos e desenha partidas. A @cap-compilacao mostra como compilar e executar tudo; cada uma das três
seguintes pode ser lida sozinha; a @cap-testes descreve os testes.

#let (processador, compilador) = dado("maquina.txt").split("\n")
Nenhuma medida foi digitada no texto. O comando `make relatorio` executa os programas, guarda o que eles
imprimem e compõe este documento com esses dados e com trechos lidos dos próprios fontes. As medidas desta
edição foram tomadas em um processador #processador, com o compilador #raw(compilador). Como tempos
variam de uma máquina para outra, cada um aparece ao lado de uma solução de referência medida na mesma
execução. O código, seus comentários e suas mensagens estão em inglês.

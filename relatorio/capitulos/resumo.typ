#import "../elementos.typ": *
#import "micromouse.typ": geral
#import "caverna.typ": maior
#import "passo.typ": bytes-cpp, casos

#heading(numbering: none, outlined: false)[Resumo]

#set par(first-line-indent: 0pt, spacing: 1.5em)

Este trabalho resolve, em C++20, três problemas sobre grades. No primeiro, um agente explora um labirinto
desconhecido combinando inferência bayesiana e caminhos mínimos sobre posições e direções; seu custo é
#num(geral.ratio, casas: 2) vezes o de quem conhece o mapa, contra #num(geral.depth_first_ratio, casas: 2) de uma
busca em profundidade. No segundo, uma programação dinâmica de baixo para cima encontra o caminho que deixa mais
pontos de vida em uma caverna, em tempo linear e com um bit por célula; prova-se sua correção, discute-se a
extensão a quatro direções e mede-se, na maior instância, uma velocidade #num(maior.time_ratio) vezes a de uma
implementação direta. No terceiro, a regra de um passo que desliza por paredes é escrita de forma legível e também
em #bytes-cpp bytes, e as duas versões são verificadas em todos os #num(casos) casos possíveis.

*Palavras-chave:* programação dinâmica; caminhos mínimos; exploração de labirintos; golfe de código.

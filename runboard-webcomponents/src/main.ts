document.body.append('Runboard');
